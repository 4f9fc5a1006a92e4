MAZEWAVE-TEACHING(7)

# NAME

mazewave-teaching - teaching pathfinding with mazewave

# BEFORE CLASS

Make the terminal's font large: 80 x 24 is enough, and cells grow to fill
the window. *mazewave lesson* lists eight lessons of five to ten minutes each,
and *mazewave lesson walls* starts the first.

A presenter's clicker, or *PageDown* and *PageUp*, goes from stop to
stop and on to the next scene. A second click skips the rest of an
animation. All the player's keys work within a scene, and the next click
returns to the lesson, once any edits are saved or discarded. *n* and
*p* go by whole scenes.

Students learn more by predicting than by watching. At each *Question*,
take a show of hands before you click. If it has lettered choices, the letter or
a click on one answers it. *t* shows the teacher's note, if the bottom line says
that there is one. Where the window has room for rulers, they let anyone name a
cell aloud, as _X_,_Y_.

*walls*
	The hand rule, and the classic mistake of turning only when blocked.

*islands*
	When the hand fails, and what Pledge and Trémaux do about it.

*wave*
	The wave, its trace-back, and what an empty ring means.

*stack*
	Breadth-first against depth-first search, and searching from both ends.

*costs*
	Shortest against cheapest, and Dijkstra's search.

*astar*
	A\*, f = g + h, and greedy search.

*heuristics*
	Admissible heuristics, weighted A\*, and ties.

*micromouse*
	The flood fill: a walker that knows where the exit is, and maps the walls.

*mazewave lesson* _NAME_ *-o* _HANDOUT.pdf_ prints a lesson, with each picture
beside its text and room to answer the questions. *--key* _KEY.pdf_ adds a copy
with the teacher's notes, and the text that answers each question is then in that
copy alone.

# A CLASS ON WALKERS AND THE WAVE

It takes 50 minutes. Print the sheets and their key beforehand:

```
mazewave worksheet --count 30 --seed 1 -o sheets.pdf --key key.pdf
```

Minutes 0 to 3
	*mazewave --paused*. Ask which of the three will get out first, and press
	*Space*.

Minutes 3 to 13
	*mazewave lesson walls*

Minutes 13 to 18
	*mazewave --paused island*. Ask whether a hand always works, and play
	it.

Minutes 18 to 28
	*mazewave lesson wave*

Minutes 28 to 41
	Hand out the sheets. Each student traces both hands and labels the wave in
	a maze of their own.

Minutes 41 to 46
	*mazewave lesson micromouse*, which joins the walker to the wave.

Minutes 46 to 50
	*mazewave quiz -a left,right,wave --seed 1*, answered by vote. For
	homework, each student takes the quiz with their own number as the seed.

With time to spare, give *mazewave lesson islands*, or open *mazewave edit
garden* and ask what a new wall will change before you click.

# A CLASS ON SEARCH

It also takes 50 minutes. Print beforehand:

```
mazewave worksheet -a astar --count 30 --seed 1 -o astar.pdf --key astar-key.pdf
```

Minutes 0 to 8
	*mazewave lesson stack*

Minutes 8 to 16
	*mazewave lesson costs*

Minutes 16 to 25
	*mazewave lesson astar*

Minutes 25 to 36
	Hand out the sheets. Each student runs A\* by hand, with a table of g, h and f.

Minutes 36 to 43
	*mazewave lesson heuristics*

Minutes 43 to 50
	*mazewave --paused -a astar,astar:weight=1.5,astar:weight=5 hills*. Ask which
	will miss the cheapest route, and play it. *Tab* gives each search's own
	account, and *c* compares them. A weight of 1.5 expands a few more cells than
	plain A\* here, so a weight is no promise of less work.

For homework, each student takes *mazewave quiz -a dijkstra,astar,greedy -o
results.csv* and hands in the file. To match the figures of another course, see
*SETTINGS* in *mazewave*(1). For programming homework,
*mazewave-students*(7) shows how to set a task and grade it, and
*mazewave-robots*(7) how to run a robot.

# THE QUIZ

*mazewave quiz*, or *z* in the player, stops a run at up to ten moments
and asks where the walker goes, what label a cell gets, or which cell is
expanded or filled next. The student answers with a letter, an arrow key or a
click, and sees the right answer and the reason at once. The keys that could
look ahead are off. It ends on a summary.

For a queue or a stack, the maze shows the order of expansion so far. For a
priority queue, each choice shows both g and h, so the student must know which
of them decides. No two choices tie, and the rule of some other search would pick
another.

The same *--seed* _N_ always gives the same questions. Without _FILE_ it also
makes the maze, which has loops, and costs if a search heeds them.
*-a* chooses what is asked about; the default is *left,wave,bfs*. Questions come
from the first 400 steps of a run. The score and the seed stay in the terminal
after quitting.

*-o* _RESULTS.csv_ adds a row for each question to that file, with the columns
_maze_, _seed_, _question_, _algorithm_, _step_, _topic_, _given_, _answer_ and
_correct_, which is 1 or 0. A file that holds anything else is refused.

# WORKSHEETS

*mazewave worksheet* [_FILE_] [*-a* _LIST_] *-o* _SHEETS.pdf_ [*--key*
_KEY.pdf_] [*--count* _N_] [*--paper* *a4*|*letter*]

A sheet has the rule, a copy of the maze and blanks for each algorithm, by
default the two hands and the wave. For a search the student numbers the cells
in the order of expansion, and fills in a table of their parents, g, h and f.
The key begins with a page of all the answers, and then has the same sheets,
filled in. Both are black and white, and both files are written or neither.

There are *--count* sheets, at most 1000. New mazes have loops, and costs if a
search heeds them. They are chosen to take about ten minutes, at an estimated 4
seconds a cell for a hand or the wave and 15 to 25 for a search. With *--kind*,
*--braid* or *--favour* they are not chosen, but are just what *generate* makes.
The foot of each page
has the command that makes its maze, so that you can play it. With _FILE_ its
mazes are used in turn, by default a sheet each. A maze too large for a pencil
is refused.

# PICTURES FOR SLIDES

*mazewave export* [_FILE_] [*-a* _LIST_] [*--step* _N_]
*-o* _OUT_

Draws the algorithms side by side, with their counts, labels where they
fit, and a legend. *--labels*, *--fog* and *--unit* work as in the player.
*--queue* lists both ends of each frontier, and *--rulers* numbers the rows and
columns. A name that ends in *.svg*, *.png* or
*.pdf* gives one step, by default the last. *.gif* gives the run
up to that step, looping; a long run leaves out steps evenly, to last
about 16 seconds. *-o -* writes SVG. A failed or interrupted export
leaves any old file as it was.

Handouts, worksheets and pictures need cairo and pango, and a GIF needs cgif, when mazewave is
built.

# A WEB PAGE FOR THE CLASS

Give *export*, *lesson* or *quiz* a name that ends in *.html*, and it writes the
player as one file of about 600 KB. Post it or send it. It needs no server,
fetches nothing and sends nothing. If a site shows only a preview of it, students
download it and open it in a browser.

```
mazewave export hills -a dijkstra,astar --step 20 -o hills.html
mazewave lesson walls -o walls.html --key walls-notes.html
mazewave quiz -a dijkstra,astar --seed 1 -o quiz.html
```

A page opens paused, with the maze, the algorithms and the settings that it was
made with. *--step* sets its step, which is otherwise 0, and *--queue* opens the
explanation. The bundled mazes are in its menu. A maze adds a byte for about every six
cells, or more if it has rooms or costs.

A lesson's page leaves out the teacher's notes, and *--key* writes a second page that
has them. The answers to the questions are in the file, so a quiz is for practice
and not for marks.

## What a student can do

The keys are the player's, and there are buttons and a slider as well. One
finger draws in the editor, and two pan and zoom. The page follows the system's
light or dark setting. Everything but the maze itself is text, which a screen
reader can follow.

A maze or a program's answer can be pasted or dropped anywhere on the page, or
given to *Open yours*. An answer is played beside the algorithms, as with *-a*
*@*_FILE_, and opens where it goes wrong. If the text can be taken in several
ways, the page draws them to choose from. It reads the forms of
*mazewave-formats*(5), except Netpbm pictures and JSON that needs jansson, and of
several mazes it takes the first. In the editor, *Download* saves the maze as a
text file.

## Links

Whenever the page is paused, its address holds the moment: the step, the view,
the algorithms, the lesson's stop, the answers given in a quiz, and any maze or
answer of the student's own. So a student can send you a link to a question or to a
score. Edits survive a reload, after which one undo takes them all back. The link is to your copy of
the page, or else the part from the *#* on can be added to the address of any copy. *Start
over* returns to the opening, and the browser's Back button undoes that. An
address holds about five million cells, and the page warns of a larger maze.

You can write a link too. It lists what differs from the opening, as in
*hills.html#a=bfs,greedy&step=12&fog=yes*. The fields *a*, *step*, *labels*, *fog*,
*unit*, *from*, *diagonal* and each setting are named like the options. *stop*
counts a lesson's stops from 1, and *seed* gives other questions on a quiz's maze.

# LESSON FILES

A lesson is a UTF-8 text file. When its output is not a terminal,
*mazewave lesson* checks a lesson and prints it, which is the way to begin
your own:

```
mazewave lesson walls > mine.txt
mazewave lesson mine.txt
```

Each line is a keyword, a colon and a value. A text, or a drawn maze, goes
on over the indented lines below it. Blank lines, and lines that begin
with *//*, are skipped. An error names its line.

```
title: A short cut
version: 2

scene: Which way?
maze:
  #######
  S.....E
  #.###.#
  #.....#
  #######
algorithms: right, wave
highlight: 1,1
ask: Will the right hand take the short way?
choice: yes
answer: no
step: end
say: It walks {right length}, where
  {wave length} would do.
note: Ask about the left hand too.
```

## Scenes

*title:* _TEXT_
	The lesson's name.

*version:* *2*
	It goes before the first scene. A file without it is of version 1: its *dfs*
	has *mark=queued*, its labels are g, and an indented line goes on from the one
	above even if it begins with a newer keyword.

*scene:* _TEXT_
	Begins a scene. It keeps the maze and the settings below from the
	scene before, until it is given its own. They come before its stops.

*maze:* _NAME_
	An example, or a file, which is looked for beside the lesson first. With
	no name, the maze is drawn on the indented lines that follow, in any form
	of *mazewave-formats*(5). One in doubt is taken as it stands, with ragged
	rows, no floor past its edges, and the usual wall.

*algorithms:* _LIST_, *from:* *start*|*exit*, *diagonal:* *no*|*yes*, *unit:* *squares*|*moves*
	As the options of *mazewave*(1).

*order:*, *ties:*, *heuristic:*, *weight:*, *mark:*, *corners:*
	A setting for all the algorithms, or *default*.

## Stops

*say:* _TEXT_, *ask:* _TEXT_
	A stop, with a text or a question of up to 300 characters. A question
	hides the reasons for the step before it.

*choice:* _TEXT_, *answer:* _TEXT_
	Below an *ask:*, up to four choices of up to 32 characters, of which the
	*answer:* is the right one. The next stop begins by giving it. A choice such
	as *3,4* is lettered on the maze too.

*note:* _TEXT_
	For the teacher, on the stop above.

*highlight:* _X_,_Y_ _X_,_Y_*-*_X_,_Y_ ...
	Up to 16 cells or rectangles to colour pink at the next stop.

*labels:* _WHAT_|*usual*, *fog:* *no*|*yes*
	As the options, for the following stops of this scene.

*step:* _N_|*end*|_ALGORITHM_
	Where the following stops are; a scene begins at step 0. An algorithm's
	name means the step at which it arrives, or gives up. A step with no text
	is a stop too.

*view:* *usual*|*overlay*|*explain*|*compare*
	How the following stops look: as usual, or as after *o*, *x* or
	*c*.

*focus:* _ALGORITHM_
	Whose sentence and explanation they show.

In a text, *{*_ALGORITHM_ _FIGURE_*}* becomes that figure of the
scene's whole run, so it stays true when the maze changes. The figures are
*length*, which comes with its unit; *squares* and *moves*, which do not; *cost*;
*expanded* or *examined*; and *frontier*, the largest that it grew. Where an
algorithm comes twice, name it as it is listed, as in *{astar:weight=2 cost}*.
Other braces are ordinary text.

# SEE ALSO

*mazewave*(1), *mazewave-formats*(5), *mazewave-students*(7),
*mazewave-robots*(7)
