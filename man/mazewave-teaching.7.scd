MAZEWAVE-TEACHING(7)

# NAME

mazewave-teaching - teaching pathfinding with mazewave

# BEFORE CLASS

Make the terminal's font large: 80 x 24 is enough, and cells grow to fill
the window. *mazewave lesson* lists six lessons of about ten minutes each,
and *mazewave lesson walls* starts the first.

A presenter's clicker, or *PageDown* and *PageUp*, goes from stop to
stop and on to the next scene. A second click skips the rest of an
animation. All the player's keys work within a scene, and the next click
returns to the lesson, once any edits are saved or discarded. *n* and
*p* go by whole scenes.

Students learn more by predicting than by watching. At each *Question*,
take a show of hands before you click. The rulers let anyone name a cell
aloud, as _X_,_Y_.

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
	A\*, its heuristic, and greedy search.

# A 50-MINUTE PLAN

Print the sheets and their key beforehand:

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
	*mazewave edit garden*. Take suggestions for a wall to add or remove, and
	ask what will change before you click.

Minutes 46 to 50
	*mazewave quiz -a left,right,wave --seed 1*, answered by vote. For
	homework, each student takes the quiz with their own number as the seed.

The other four lessons make a second class. For programming homework,
*mazewave-students*(7) shows how to check a solution and run a robot.

# THE QUIZ

*mazewave quiz*, or *z* in the player, stops a run at up to ten moments
and asks where the walker goes, what label a cell gets, or which cell
leaves the frontier next. The student answers with a letter, an arrow key
or a click, and sees the right answer and the reason at once. The keys
that could look ahead are off.

*--seed* _N_ gives a maze, unless _FILE_ does, and questions of its
own, the same each time. *-a* chooses what is asked about; the default is
*left,wave,bfs*. Questions come from the first 400 steps of a run. The
score and the seed stay in the terminal after quitting.

# WORKSHEETS

*mazewave worksheet* [_FILE_] *-o* _SHEETS.pdf_ [*--key*
_KEY.pdf_] [*--count* _N_] [*--paper* *a4*|*letter*]

Each page has the rules, a numbered maze to trace with each hand and to
label with the wave, and blanks for the three counts. The key has the same
pages, filled in. Both are black and white, and both files are written or
neither.

There are *--count* pages, at most 1000. New mazes are 15x11, and take
*--seed*, *--size* and the other options of *generate*. With
_FILE_ its mazes are used in turn, by default a page each. A maze too
large for a pencil is refused.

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

Worksheets and pictures need cairo and pango, and a GIF needs cgif, when mazewave is
built.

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

scene: Which way?
maze:
  #######
  S.....E
  #.###.#
  #.....#
  #######
algorithms: right, wave
ask: Will the right hand take the short way?
step: end
say: No. It walks {right squares} squares, where
  {wave squares} would do.
```

## Scenes

*title:* _TEXT_
	The lesson's name.

*scene:* _TEXT_
	Begins a scene. It keeps the maze and the four settings below from the
	scene before, until it is given its own. They come before its stops.

*maze:* _NAME_
	An example, or a file, which is looked for beside the lesson first. With
	no name, the maze is drawn on the indented lines that follow, in any form
	of *mazewave-formats*(5). One in doubt is taken as it stands, with ragged
	rows, no floor past its edges, and the usual wall.

*algorithms:* _LIST_, *from:* *start*|*exit*, *diagonal:* *no*|*yes*, *heuristic:* _NAME_
	As the options of *mazewave*(1).

## Stops

*say:* _TEXT_, *ask:* _TEXT_
	A stop, with a text or a question of up to 300 characters. A question
	hides the reasons for the step before it.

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
*squares*, *moves*, *cost*, *examined* and *frontier*, the
largest that it grew. Other braces are ordinary text.

# SEE ALSO

*mazewave*(1), *mazewave-formats*(5), *mazewave-students*(7)
