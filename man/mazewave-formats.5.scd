MAZEWAVE-FORMATS(5)
# NAME
mazewave-formats - the maze files that mazewave reads and writes
# DESCRIPTION
*mazewave*(1) tells a file's form from its content, never from its name.
Where the file does not settle what is wall, start or exit, it refuses with the
line, the column and the option that does. Where it uses one of the defaults
below, it says so in one line.

In a _block_ maze a wall fills a cell. In a _room_ maze walls lie
between cells, and routes are counted in rooms. Coordinates are
_X_,_Y_, from 0,0 at the top left, whatever the file's own custom.
# OPTIONS
*--wall* _CHARS_
	These characters are wall, and all else is floor, a mark or a cost. A cell of
	several characters, such as *-1* or *true*, is given whole. A drawing
	of rooms is then read as blocks. For a picture, give *dark* or
	*light*.
*--start* _X_,_Y_|_CHAR_, *--exit* _X_,_Y_|_CHAR_
	The place of that end, or the symbol that marks it. The file's own marks for
	that end become floor.
*--format* _NAME_
	One of the names in brackets under *FORMS*.
*--encoding* _NAME_
	The encoding of a file that is not UTF-8, as *iconv -l* names it.
# FORMS
## POJ 3083 (poj)
A count, then for each maze its width, its height and its rows of *#*
(wall), *.* (floor), *S* (the start) and *E* (an exit). This is
the only form that holds several mazes. A count or size that disagrees with
what follows is an error, and so is a missing end.

```
1
5 3
#####
S...E
#####
```
## Character grid (grid) and matrix (matrix)
A symbol for each cell, read by the rules under *GRIDS*. A matrix is a
grid whose wall is 0 or 1. Pacman layouts are grids too.

```
#######      1,1,1,1,1      S 1 9 #
#S  # #      0,0,0,1,1      2 # 1 #
# #   E      1,1,0,0,0      3 1 1 E
#######      1,1,1,1,1
```
## Array literal (literal)
A grid as an array of C, Java, Rust, Python, NumPy, MATLAB or JSON, with or
without code around it.
The rows are the longest series of innermost brackets, or of
strings, that has only commas, comments and wrappers such as *list()* or
*vec!* between them. An array with no inner
brackets is cut into rows by its declared width, or else by its lines.
In a bracket of numbers alone, a semicolon ends a row too.

The rows may instead be given to one list, in statements that follow each other:
*append*, *push*, *push_back* or *add*. The program is not
run, so it is an error if a statement elsewhere adds a row to that list, if
the rows are added in a loop, if a row is a product such as *[1] \* 5*,
or if an unindented line such as *maze[1][2] = 0* sets a cell.

A pair of numbers named *start*, *end*, *exit* or *goal*
does not say which is the row. With one, an unmarked maze needs
*--start* and *--exit*.

Tables of steps or colours, words, and a second array of nothing but zeros are
passed over. A second array that looks like a maze is an error.

```
int maze[2][3] = {{0, 1, 1}, {0, 0, 0}};
maze = ["#####", "S   E", "#####"]
maze.append([0, 1, 1]); maze.append([0, 0, 0])
```
## Moving AI map (movingai)
Lines of *type*, *height*, *width* and *map*, then the rows. A
dot, *G* and *S* are floor, not marks; *@*, *O*, *T* and
*W* block. A map has no ends: take them from a row of its scenario file.
## Drawn rooms (rooms)
Walls of *-* and *|* with *+* or *o* at the corners, box-drawing
characters, or underscores and bars. A room may be of any size, if all are
alike. Marks are as in a grid, and may stand in a gap of the outer wall.
Dots, stars and arrows are floor. Where both ends are given, a lone digit in
the middle of a room is its cost. Numbers outside the outer wall, such as
those of the rows and columns, are dropped.

Box-drawing characters may be compact, with no line between two rows of
corners. A mark inside such a drawing lies between two rooms, and is taken as
the one nearer the top or bottom wall. Where a drawing has too few corners to
show its rows, a room is taken as one line high.

```
+---+---+---+       _____
| S |     G |      | |  _|
+   +   +---+      |_____|
|           |
+---+---+---+
```
## Hex rooms (hex)
A hex digit for each room, the sum of its walls: north 1, east 2, south 4, west
8. Lines of _x_,_y_ below give the start and the exit. A route after
them is ignored.
## mms numbers (mms)
A line of _x y N E S W_ for each room, with 1 for a wall and 0 0 at the
bottom left. The start is there, and the exits are the middle rooms.
## pyamaze CSV (pyamaze)
A line of "(_row_, _column_)",_E_,_W_,_N_,_S_ for each
room, counted from 1 and with 1 for an open side. The start is at the bottom
right, and the exit at the top left. A heading of *cell*,
*E*, *W*, *N* and *S* may put the columns in any order.

In these last three forms, two rooms that disagree on the wall between them are
an error. In the last two, so are more than two openings in the outer wall, as
in a list that is cut short.
## Picture (png)
A pixel is wall if its red, green and blue are all under half. Any other, such
as a coloured solution line or a transparent ground, is floor. A margin, and a
caption above or below, are passed over.

Light is the wall instead where it outlines the maze and is thinner than the
dark within. A light outline with two gaps that is no thinner needs
*--wall*.

Corridors at least one and a half times as wide as the walls, at a regular
pitch, make a room maze. Walls as thick as the corridors make a block maze.
Walls that lie on no square grid are refused. Exactly one green cell and one
red cell are the start and the exit.
# TEXT
These make no difference to any form: LF, CRLF or CR; a byte order mark; no last
newline; trailing spaces; indentation; blank lines between all rows; a title
above or a note below; and the case of the marks.

A line at the top or bottom is a title or a note if it has a word in it, or is
made of other symbols than the rows in the middle. No line between two rows is
dropped, unless it is blank.

These are dropped too: a line under or over a title; a title in a frame of three
lines, or of up to five with a blank line below it; words to the right of a
row, past the width of the maze; and the quotes and code around a string of
several lines. A first line that has lost its indentation is put back in line
if it is then as wide as the others, and most of those run from side to side.
# GRIDS
## Cells
If most rows have a comma, a semicolon or a tab, that separates the cells.
They may be quoted, and an empty one is a space; a whole column of empty ones at
either side is a margin. Otherwise spaces separate the
cells if each word is one character or a number, or if every second column is
blank. Otherwise each character is a cell.

Rulers that count from 0, 1 or A above or below the maze are dropped together
with the numbers of the rows. Either kind alone could be cells, and is dropped
only if the maze has no other digits, or if it runs past 3 and it or the maze
has a 0.

The width is that of the longest row. A missing cell is floor, except among
digits, where it is an error. A blank line is a row of floor only where the
floor is spaces, no size header says otherwise, and the maze does not already
have an outer wall and both its ends.

A blank line parts two mazes, which is an error, if it lies between a bottom
wall and a top wall, or within a grid that has no outer wall and whose floor is
not spaces. A size header, or the start on one side and the exit on the other,
makes them one maze.

A size may stand above the rows, in either order, on one line or two. A size
that is wrong is an error. So are other numbers around an unmarked maze, as
they may be its ends; give *--start* and *--exit*.
## Marks
The first of these that the file has is used:

- with walls of *%*, *P* starts, each dot is an exit,
  and *G* and *o* are floor;
- *S* starts, and each *E*, or else each *F*,
  or else each *G* is an exit;
- *A* starts, and each *B* is an exit;
- a single *2* starts, and each *3* is an exit,
  if there is no higher digit.
## Walls, floor and costs
The wall is the one of these that the file has:

```
# X x * % @ and solid squares
```

The floor is spaces, perhaps with dots among them, or else one of these:

```
 . - O o = + _ 0 and hollow squares
```

Digits from 1 to 9 among such walls are the costs of entering their cells. Any
other symbol, or a second kind of wall or floor, needs *--wall*.
## 0 or 1
The digit that fills the border, but for two gaps or fewer, is the wall. That
does not hold for 0 if the ones lie scattered like obstacles, *--start*
is on a 0, or a mark on the border has only zeros beside it. Otherwise 1 is
the wall.

An unmarked matrix is in doubt, and needs *--wall*, if neither digit fills
the border and its first and last cell are 1. So is one whose ones may be a
single obstacle: its border of zeros has just one gap, or has none and the ones
fill less than half of the inside.
# ENDS
A _gap_ is a run of openings in an outer wall that is at least two thirds
whole.

A _label_ just outside a gap places an end that has no mark: above or below
the maze, or beside the gap's row, with or without an arrow. The labels are
*Start*, *Begin*, *Entrance*, *Entry*, *Enter* and *In*;
*Exit*, *End*, *Finish*, *Goal* and *Out*; and, around a maze
with an outer wall, the letters of the marks.

With no marks and two gaps, the start is the gap on the north or west side (else
the first in reading order), at its first cell. The exit is the other gap, at
its last cell. With no marks and any other border, the ends are the first and
the last floor cell.

An unmarked micromouse maze, as mms draws it, starts at the bottom left and
ends in the middle. It is told by its walls: 16 or 32 rooms a side, no gap,
a corner room open only to the north, and no wall at the middle post.

With one mark, a single gap elsewhere is the other end. Without such a gap,
the other end needs its option.
# WRITING
*mazewave convert* _FILE_ *-o* _OUT_ [*--to* _FORM_]
writes these forms. Reading the result gives the same maze, unless the command
says what was lost. Without *--to*, a name that promises another form,
such as .svg or .num, is refused.

*poj* (the default for several mazes, or a name that ends in .in)
	Blocks and ends, for any number of mazes.
*grid* (the default for blocks)
	Blocks, ends, and costs other than those of the ends.
*matrix* (.csv)
	Blocks and ends: 1 is wall, 0 floor, 2 the start and 3 an exit. One with no
	outer wall may need *--wall 1* to be read back.
*rooms* (the default for rooms)
	Rooms, ends, and costs other than those of the ends. Each wall of a block
	maze becomes a sealed room.
*movingai* (.map)
	Blocks alone.
*png* (.png)
	Blocks or rooms, with the start in green and the exits in red.
Where a form holds no rooms, a maze of _W_ by _H_ rooms becomes 2W+1 by
2H+1 blocks.

_OUT_ is replaced only once the new content is safely on the disk, and keeps
its permissions. It may be _FILE_ itself, a device, a FIFO, or *-* for
standard output.
# LIMITS
A maze has at most 20,000 cells a side and 100 million in all, and a picture as
many pixels. A header is checked before any memory is set aside.

A line is at most 256 KiB and a grid or drawing at most 100,000 lines; array
literals are free of both limits. A file that is read whole is at most 512
MiB. POJ files, maps and lists of rooms are read line by line, and may be
larger.
# SEE ALSO
*mazewave*(1), *iconv*(1)
