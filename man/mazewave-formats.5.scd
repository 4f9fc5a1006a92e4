MAZEWAVE-FORMATS(5)
# NAME
mazewave-formats - the maze files that mazewave reads and writes
# DESCRIPTION
*mazewave*(1) tells a file's form from its content, never from its name.

In a _block_ maze a wall fills a cell. In a _room_ maze walls lie
between cells, and routes are counted in rooms. Coordinates are
_X_,_Y_, from 0,0 at the top left, whatever the file's own custom.
# DOUBT
A _reading_ must account for the whole file. If there is one, it is used,
and a line on standard error tells of any default. There is doubt if there are
several, or if the usual one looks broken and another does not: it has no route,
no inner walls, a row out of line or a missing end. With no such rival, no
route is an ordinary answer.

The player then draws the readings, and a key picks one. Other commands list
them and exit with 2. Each line has been tried, and is ready to paste:

```
mazewave: m.txt: this can be read in 2 ways; choose one
  --wall 0    7 x 7, the shortest route has 13 squares
  --wall 1    7 x 7, no route
```
# OPTIONS
*--wall* _CHARS_
	These are wall, and all else is floor, a mark or a cost. A longer cell, such
	as *-1* or *true*, is given whole; *none* makes all digits costs.
	A drawing of rooms is then read as blocks. For a picture, give *dark* or
	*light*.
*--start* _X_,_Y_|_CHAR_, *--exit* _X_,_Y_|_CHAR_
	The place of that end, or the symbol that marks it. The file's own marks for
	it become floor. Up to 64 *--exit* options add up.
*--format* _NAME_, *--encoding* _NAME_
	A name in brackets under *FORMS*; and, for text that is not UTF-8, one that
	*iconv -l* lists.
*--layout lines=*_FIRST_-_LAST_
	Reads only these lines of the file.
*--layout rows=ragged*|*mended*
	Takes rows as they stand, with floor for missing cells; or adds or removes
	the one character that puts a row back in line.
*--layout edges=margin*|*floor*
	What the blanks along the edge of a maze with no outer wall are.
*--layout cell=*_SIZE_|*blocks*|*rooms*
	The characters in a cell of a grid, such as *2* or *2x2*, or the kind of
	maze in a picture.
*--layout bits=*_SIDES_[*,open*][*,mouse*]
	The sides that 1, 2, 4 and 8 stand for, such as *nesw*. With *open* a
	set bit is an opening. With *mouse* each row is a column, from the
	bottom.
# FORMS
## POJ 3083 (poj)
A count, then for each maze its width, its height and its rows of *#*
(wall), *.* (floor), *S* (the start) and *E* (an exit). Only
this form holds several.
## Character grid (grid) and matrix (matrix)
A symbol for each cell: alone, repeated to look square, or parted by spaces,
commas, semicolons or tabs.

```
#######      1,1,1,1,1      S 1 9 #      ######  ##
#S  # #      0,0,0,1,1      2 # 1 #      ##      ##
# #   E      1,1,0,0,0      3 1 1 E      ##  ######
#######      1,1,1,1,1
```

By custom the wall is one of the first line below, and the floor one of the
second or blank. Digits from 1 to 9 are costs. Of other symbols, the one
that encloses the maze is the wall. In a matrix that is 1, unless zeros
enclose corridors. A key such as "0 = wall" outweighs custom.

```
# X x * % @ and solid squares
. - O o = + _ 0 and hollow squares
```

The marks are the first of these that the file has:

- among walls of *%*, *P* starts, each dot is an exit, and *G*,
  *o* and 1 to 4 are floor;
- *S* starts, and each *E*, or else *F*, or else *G* is an exit;
- *A* starts, and each *B* is an exit;
- a single *2* starts, and each *3* is an exit.
## Array literal (literal) and JSON (json)
A grid as an array of C, Java, Rust, Python, NumPy, MATLAB or JSON, or as rows
appended to one list. A flat array is cut by its declared width, or else by
its lines. The program is not run, so a row that it computes, or a cell that
it sets, is an error. JSON may have escapes, and objects for cells: blocks
such as {"wall": true}, or rooms that name their sides.
## Moving AI map (movingai)
Lines of *type*, *height*, *width* and *map*, then rows in which
*.*, *G* and *S* are floor and *@*, *O*, *T* and
*W* block. It has no ends.

A scenario file, for *--scenarios*, begins with *version 1*. Each row then has a
bucket, the map's name, its width and height, _x_ and _y_ of the start and of
the goal, and the cheapest route's cost, between tabs, spaces, commas or
semicolons. The bucket and the name are ignored. A cost agrees if it is within
one in the file's last decimal, and 0 agrees with no route.
## Drawn rooms (rooms)
Walls of *-* and *|* with *+* or *o* at the corners, box-drawing
characters, or underscores and bars. Rooms may be of any one size. Marks are
as in a grid, a lone digit is a cost, and dots, stars and arrows are floor.
In a box drawing with no line between its rows of corners, a mark belongs to
the room nearer the top or bottom wall.

```
+---+---+---+       _____
| S |     G |      | |  _|
+   +   +---+      |_____|
|           |
+---+---+---+
```
## A number for each room (hex, bits, maz)
A bit for each side: a hex digit, a number to 15, or a byte of a
micromouse .maz file or its C array. Neighbours must agree on the wall
between them, which shows the order of the bits. Two lines of _x_,_y_
below hex digits are the ends.
## Two wall matrices (walls)
1 for a wall to the right of each room, a blank line, and 1 for a wall below.
## Lists of rooms (mms, pyamaze)
mms has lines of _x y N E S W_, with 1 for a wall and 0 0 at the bottom
left. pyamaze has lines of "(_row_,
_column_)",_E_,_W_,_N_,_S_ from 1, with 1 for an opening,
and runs from the bottom right to the top left.
Its heading may put the columns in any order.
## Picture (png, picture)
PNG, JPEG, BMP, GIF or Netpbm, at any scale. The walls must lie on a square
grid and match the pixels; a margin, a caption or a window round them is passed
over. Dark is wall, and so are thin light lines. Walls as thick as the
corridors, or tiles, make blocks, and thinner walls make rooms. A green cell
is the start and a red one the exit, but the reverse on CS50's tiles. Other
colours are floor.
# AROUND THE MAZE
Line ends, a byte order mark, letter case, double spacing, blanks outside an
outer wall, titles, notes, the quotes of a string, and rulers that number the
rows or columns make no difference. A size above the rows must be right, in
either order.

An end with no mark is placed by the first of these:

- words or numbers, such as "Start: (3, 1)" or "goal = [4, 5]", tried with the
  row first and last and from 0 and 1, and kept where they land on floor;
- a label outside a gap, such as *Start*, *In*, *Exit*, *Out* or
  a mark;
- the gaps of the outer wall: of two, the one to the north or west is the start;
- in a micromouse maze (mms, .maz, or a drawing that keeps the contests'
  rules), the bottom left and the middle;
- where neither end is marked, the first and the last floor cell.
# WRITING
*mazewave convert* _FILE_ *-o* _OUT_ [*--to* _FORM_]
writes these forms. The result reads back as the same maze, with no options,
unless the command says what was lost.

*poj* (the default for several mazes, or a name that ends in .in)
	Blocks and ends.
*grid* (the default for blocks), *rooms* (the default for rooms)
	Ends, and costs other than those of the ends. As rooms, each wall of a block
	maze becomes a sealed room.
*matrix* (.csv)
	Blocks and ends: 1 is wall, 0 floor, 2 the start and 3 an exit. One that would
	be in doubt begins with the line "# walls are 1".
*movingai* (.map)
	Blocks alone.
*png* (.png)
	Blocks or rooms, with the start in green and the exits in red.
Without *--to*, a name that promises another form, such as .svg, is
refused. Where a form holds no rooms, _W_ by _H_ rooms become 2W+1 by
2H+1 blocks.

_OUT_ is replaced only once the new content is on the disk, and keeps its
permissions. It may be a device, a FIFO, *-* for standard output, or
_FILE_ itself if nothing would be lost.
# LIMITS
A maze has at most 20,000 cells a side and 100 million in all, and a picture as
many pixels. A line is at most 256 KiB and a grid at most 100,000 lines. An
array has neither limit, but at most 100,000 rows, and as many cells in a row. A
file is at most 512 MiB, or 64 MiB of JSON that needs parsing; POJ files, maps
and lists of rooms may be larger. A form's signs are looked for in the first 500
lines.
# SEE ALSO
*mazewave*(1), *iconv*(1)
