MAZEWAVE(1)

# NAME

mazewave - watch the left hand, the right hand and the wave solve a maze

# SYNOPSIS

*mazewave* [_OPTIONS_] [_FILE_]

*mazewave solve* [*--csv*|*--route* _FORM_] [_OPTIONS_] [_FILE_...]

*mazewave print* [_OPTIONS_] [_FILE_]

*mazewave trace -a* _NAME_ [_OPTIONS_] [_FILE_]

*mazewave lesson* [_NAME_|_FILE_] [*-o* _HANDOUT.pdf_|_PAGE.html_]

*mazewave quiz* [*--seed* _N_] [_OPTIONS_] [_FILE_] [*-o* _RESULTS.csv_|_PAGE.html_]

*mazewave verify* [_OPTIONS_] _FILE_ [_ANSWER_]

*mazewave check* [*--task* _TASK_] [_OPTIONS_] [_FILE_...] *--* _COMMAND_...

*mazewave grade* [*--task* _TASK_] [_OPTIONS_] _FOLDER_... *--* _COMMAND_...

*mazewave robot* _FILE_... [*--report*] [*--contest*] [*--json*] [_OPTIONS_]
*--* _COMMAND_...

*mazewave edit* [*--size* _WxH_] [_OPTIONS_] [_FILE_]

*mazewave generate* [_OPTIONS_]

*mazewave convert* _FILE_ *-o* _OUT_ [*--to* _FORM_] [_OPTIONS_]

*mazewave export* [_OPTIONS_] [_FILE_] *-o* _OUT_

*mazewave worksheet* [_OPTIONS_] [_FILE_] *-o* _OUT_

*mazewave examples*

# DESCRIPTION

With no command, *mazewave* plays the solvers side by side on one clock.
The run can be paused, stepped and rewound, and a sentence says why the
focused solver did what it did. Results are not shown before they are
reached.

_FILE_ is a path, *-* for standard input, or the name of a bundled
example. A file of that name comes before an example. With no _FILE_,
commands read standard input, and the player reads a pipe or else plays
the first example. The keys work when the maze comes from a pipe.
*mazewave-formats*(5) describes the files.

# KEYS

*Space*
	Play or pause. At the end, play again.

*Right*, *Left*
	Pause, and go one step forward or back.

*Up*, *Down*
	Double or halve the speed, from a step in two seconds to the whole run in
	a quarter of a second. By default the speed suits the run, which takes 10
	to 20 seconds, or less if it is under 20 steps long.

*Tab*, *Shift-Tab*
	Focus the next or the previous solver. The sentence, the details and the
	points of note are the focused solver's.

*+*, *-*, *0*
	Zoom in, zoom out, fit the window. Zooming in follows the action.

*o*
	Put all the solvers on one maze, or each in its own pane.

*m*
	Menu of the file's mazes and the examples.

*q*
	Quit.

*.* and *,*
	One detail forward or back. The status line shows *step 11 +2* for two
	details past step 11.

*PageDown*, *PageUp*
	Play on to the next stop, or go back to the last. Outside a lesson, a stop is
	a junction, a dead end, or any solver's arrival. A second *PageDown* skips
	the wait. A presenter's clicker sends these keys.

*Home*, *End*, a number and *Enter*
	Go to the first step, the last step, or that step. A long way shows its
	progress, and *Esc* or *Space* stops it.

*r*
	Play backwards, or forwards again.

*Enter*
	Enlarge the focused solver's pane, or put it back.

*h*, *j*, *k*, *l*
	Pan. The view then stays put until *0*.

*n*, *p*
	Next or previous maze of the file, or of the examples.

*w*
	Spread the wave from the other end.

*a*
	Choose the algorithms, up to six, and their settings.

*x*
	Explain the focused solver: its pseudocode with the lines at work lit, and
	its frontier, tries, marks or turn count. *h*, *j*, *k*,
	*l* or a click then point at a cell, to learn its distance, where it was
	reached from and when. It needs 76 columns.

*c*
	Compare the whole runs, under the mazes: the length and cost of each route,
	the cells examined and the largest frontier. The last row has the true
	shortest length and cheapest cost, and a run that equals one is marked.

*v*
	Go on to the next kind of label; see *--labels*.

*f*
	Show only what the solver has seen, or the whole maze again.

*i*
	Draw the maze in text, or in pixels again; see PIXELS.

*z*
	Take a quiz on the focused solver.

*b*
	Press a robot's reset button.

*e*, *g*
	Edit this maze; generate a new one.

*?*, *Esc*
	Show the keys and the symbols; close what is open.

The mouse drags the timeline, focuses a pane with a click, pans with a
drag and zooms with the wheel. Letter keys work under Caps Lock, and by
their places on a Russian layout. Pasted text is never taken for keys: a
prompt for text takes its characters, without line ends, and elsewhere it
is ignored.

*Ctrl-Z* suspends the player and *fg* resumes it. Before it gives the
terminal back, it waits for answers that the terminal still owes, for 5
seconds at most, so that they do not reach the shell.

# THE SCREEN

Cells grow to fill the window, and where they can, become wide enough for
their labels. Open floor has a dot in each cell, so that moves can be
counted. The rulers give way where they would make the cells much smaller.

Each run has a pane that shows the whole maze, and a colour of its own. Where
panes would be too small, the runs share one maze. The focused run is then
shown in full, and the others by their routes and where they are at work. Each
route is marked with its run's letter, and is striped where it coincides with
another.

A maze with more cells than the window has pixels gets an overview, with a pixel
for each block of cells; the lighter its grey, the more open the block. On its
own, a maze of up to 64 cells a side pans instead, and so does one of up to 256
without UTF-8 or colour.

A walker is an arrow, with a bright strip on the wall that its hand is on
and a cross on each wall that it has just tried. Its trail is a line,
doubled where it went both ways; a digit and a deeper colour tell how
often it came by, or *+* for too often to count. When it loops, the
repeated cell and the wall that it circles are marked.

The wave's colour turns from yellow-green to blue with distance. A search's
expanded cells are a pale tint of its colour, and the one just expanded a deep one.
The frontier is yellow, or reversed where there is no colour. A route is a line
through its cells.

Labels show what the algorithm decides by, and the title says what they are:
the distance for the wave, *bfs* and *bidirectional*, _g_ for
*dijkstra*, _f_ for *astar* and *jps*, and _h_ for *greedy*. The least in the
frontier goes next. For *dfs* they are the order of pushing, and the greatest
goes next. Labels are shown on all the cells or, if they do not fit, on none.

Floor that costs more than 1 is brown, and shows its cost as *+4*. Under a
search it stays darker than the flat ground, or with eight colours or none has
a *~*.

The flood fill labels every cell with the distance that it believes, and the
route that it plans is yellow. Walls that it has not seen have the colour of fog.

A pink cell is one that the sentence or the lesson speaks of. With no route, it
is the reached cell that is nearest an exit in a straight line. When *astar*
misses the cheapest route, it is a cell of that route where the heuristic
overestimated, or failing that, one that was expanded too early.

In the fog, a walker has seen the cells that touch those it has stood on, and
the wave or a search those that touch the cells it has expanded. *astar* and
*greedy* also know where the exits are, and *dead-ends* sees everything.
*floodfill* knows the exits and the outer wall.
Each pane has its own fog, and a shared maze has the focused run's.

# PIXELS

In a terminal that says it can show pictures, the maze is drawn in real pixels.
Walls between rooms are thin, labels are set to fit their cells, and a 400 x 300
maze shows every corridor in a window of 1200 x 720. A trail keeps to the side of
the walker's hand, and has no digits. Routes that coincide run side by side. At 8
steps a second or fewer, walkers turn and glide. Everything else on the screen is
still text.

The first frame is text, since mazewave does not wait for the terminal's reply.
It stays text with *--ascii* or *NO_COLOR*, outside a UTF-8 locale, and if mazewave
was built without libsixel, libpng, cairo or pango. *i* says what is in the way.

Only the parts of a picture that change are sent. On a slow link the text
answers each key at once, and the picture catches up.

It has been tried in xterm 379 and mlterm 3.9 with sixels, in kitty 0.26 with its
own protocol, and in mlterm with that of iTerm2. iTerm2 itself, Ghostty, WezTerm,
foot, Windows Terminal and tmux 3.4 are said to have one of the three, but have not
been tried. xterm must be started as *xterm -ti vt340 -xrm
'\*numColorRegisters:256'*.

# A FILE IN DOUBT

When a file can be read in more than one way, the player, *edit*, *quiz*
and *robot* first draw the readings side by side, each with its options.
Its digit or a click chooses one, and so does *Enter* after the arrows or
*Tab*. Readings that do not fit go on further pages. A maze with more
cells than its card can show pans or gets an overview, as in the player:
*h*, *j*, *k* and *l* pan, *+* shows the cells, and *-*
the overview.

An end that the file does not give is shown as *?*, and is then placed on
any floor, with the arrows and *Enter* or with a click. In a large maze
*PageUp*, *PageDown*, *Home* and *End* move the cursor a screenful, and *+*,
*-* and *0* zoom. *Esc* goes back. *q* leaves with status 2, and lists the
readings as other commands do. After a choice, the options that skip the
question are shown, and left on standard error. The editor saves such a maze
under a new name.

# THE RULES

Coordinates are _X_,_Y_, from 0 at the top left. A route's length is
in *squares*, counting the start, the exit and every revisit, or with
*--unit moves* in *moves*, which are one fewer. A label is a distance from the
origin, whose own label is 0. In a room maze all of them count rooms.

*left*, *right*
	The left-hand walker tries left, ahead, right and back, and takes the
	first open side. The right-hand walker is its mirror.

	A walker starts with its back to a wall. In the first or last column it
	faces inward; failing that, in the first or last row it faces inward.
	Elsewhere it takes the first of north, east, south and west that has a
	wall behind it. With no wall beside it, it walks north until it meets one
	and turns round.

	It *loops* when, with its hand on the wall, it is in the same cell with
	the same facing twice. If it cannot move at all, it has no route.

*wave*, *lee*
	Lee's algorithm. It labels ring after ring, each in reading order, and
	finishes the ring that reaches the target. It then traces the route back
	through falling labels, trying north, east, south and west. Of several
	exits in that ring it takes the first. An empty ring means that there is
	no route.

*bfs*, *dfs*, *dijkstra*, *astar*, *greedy*, *bidirectional*
	One search with different frontiers. It expands a cell: it takes it from the
	frontier and, unless that is an exit, adds its neighbours. It ends by tracing
	the route back. *ucs* is another name for *dijkstra*, and *a\** for *astar*.

	*bfs* expands the oldest cell, and its route has the fewest moves. *dfs*
	expands the newest, and visits cells just as the recursive search does.

	*dijkstra* expands the lowest path cost _g_, and its route is the cheapest.
	*astar* expands the lowest _f_, the sum of _g_ and the heuristic _h_. Both
	queue a waiting cell anew if they find a cheaper way to it, and never reopen
	one that was expanded. *greedy* expands the lowest _h_.

	*bidirectional* runs *bfs* from the start and from all the exits, by
	whole rings in turn and the start's first. It stops when a taken cell has
	a neighbour in the other half, or either queue is empty.

*jps*
	Jump-point search: *astar* that skips the cells where no cheapest route needs
	to turn. From the cell that it expands it scans straight ahead, and round the
	end of a wall. It queues only where a scan meets an exit or such an end. A
	diagonal scan branches to both sides from each cell, and stops where a branch
	does; without *--diagonal*, so does one that goes north or south. The player
	shades the latest step's scans.

	Its route is a cheapest. It refuses a maze with costs, and cuts no corners,
	whatever *--corners* says.

*tremaux*
	Marks a passage each time it crosses it. If a new passage leads to a cell
	that it has visited, it goes straight back. Otherwise it takes the first
	unmarked passage of north, east, south and west, or else the one marked
	once. With none left there is no route.

*pledge*
	Keeps to a walker's first facing. At a wall it turns right and follows the
	wall with its left hand, counting 1 for a right turn and -1 for a left,
	and lets go at 0. It loops when it has gone all round the wall that shuts
	it in, so it can miss an exit away from the outer wall. In a huge spiral
	it may stop after 2,147,483,646 moves, with the outcome *unknown*.

*floodfill*
	The micromouse method. It knows the exits and the outer wall, and learns the
	walls of each cell that it stands on. It sends a wave from the exits over
	that map and moves to a lower label: straight ahead if it can, or else to the
	first of north, east, south and west. When a new wall leaves it no lower
	label, it floods the map again. If the wave does not reach it, there is no
	route. It ignores costs, and takes mazes of up to 100,000 cells.

*straight*
	The classic mistake in the left-hand rule. It goes straight on until a wall
	stops it, and only then turns left until the way is free.

*dead-ends*
	Fills each cell, other than the start and the exits, that has at most one
	way out. It finds them in reading order and follows each along its
	corridor. It then takes a shortest route through what is left.

Entering a cell costs its digit, or else 1. A diagonal move costs the
square root of 2 times as much.

A *step* is one move of a walker, one ring of the wave, one cell expanded or
filled, or one cell of the trace-back. A *detail* is one look at a side,
or one cell labelled or queued. The wave therefore reaches the exit when a
perfect walker would.

# SETTINGS

An entry of *-a* is _NAME_[*:*_KEY_*=*_VALUE_]..., and a name may come twice:

	mazewave -a astar,astar:weight=2,dfs:order=wesn hills

Each key is also an option, a line in a lesson and a row in the *a* menu. A
run's title shows the settings that differ from the defaults, which come first
below. The value *default* unsets one.

*order* = *nesw*, or any order of those letters
	The order in which a search looks at neighbours. The diagonals follow, each
	clockwise of its side.

*ties* = *h*|*oldest*|*newest*
	Which cell *dijkstra*, *astar*, *jps* and *greedy* expand among equal priorities.
	*h* takes the lowest heuristic, and then the oldest. The sentence says when a
	tie decides.

*h* = *manhattan*|*octile*|*euclidean*|*chebyshev*|*zero*
	The heuristic of *astar* and *greedy*: the distance to the nearest exit,
	ignoring walls and costs. With *--diagonal* the default is *octile*, and
	*manhattan* can overestimate. In a large maze with more than 16 exits it
	measures to boxes round them, which can only lower it. The option is
	*--heuristic*.

*weight* = *1*, or any number from 0 to 1000000
	*astar* goes by _g_ + _weight_ x _h_. It is kept to six decimals.

*mark* = *taken*|*queued*
	When *dfs* marks a cell as visited. With *queued* it pushes each cell once,
	when it first sees it, so the last neighbour is expanded first.

*corners* = *none*|*one*|*both*
	How many of the two cells beside a diagonal move may be walls. Between rooms,
	*both* is the same as *one*.

These give the figures that two courses publish for their own mazes. The courses
count moves, and Berkeley leaves out the expansion of the exit.

[[ *Maze*
:[ *-a*
:] *Squares*
:] *Expanded*
|  Berkeley CS188, mediumMaze
:  dfs:order=wesn
:  131
:  147
|  
:  dfs:order=nsew
:  247
:  270
|  
:  bfs:order=nsew
:  69
:  270
|  
:  astar:order=nsew:ties=oldest
:  69
:  222
|  Berkeley CS188, bigMaze
:  astar:order=nsew:ties=oldest
:  211
:  550
|  CS50 AI, maze2
:  dfs:mark=queued:order=nswe
:  31
:  194
|  
:  bfs:order=nswe
:  31
:  77

# THE EDITOR

*e* in the player, or *mazewave edit*, opens the editor. Every change
is solved at once. With no _FILE_, or one that does not exist yet, it
begins with an empty maze of *--size* blocks, or of rooms with *--format
rooms*.

*Arrows*, *h*, *j*, *k*, *l*
	Move the cursor. In a room maze it stops on the walls between rooms too.

*Space*
	Draw or erase a wall.

*1* to *9*
	Paint that cost on floor. The mouse then paints it too, until *b*.

*d*
	Put the pen down, or lift it. The pen repeats the latest wall, floor or
	cost wherever the cursor goes.

*s*, *t*, *x*
	Move the start here; move the nearest exit here; add or remove an exit. An
	end that leaves a gap in the outer wall takes the gap with it.

*r*
	Resize. The east and south edges move.

*u*, *y*
	Undo, redo. There is no limit, and a drag counts as one change.

*w* or *Ctrl-S*, *a*
	Save; save under a new name.

*Enter*, *Esc*, *e*
	Leave the editor and play the maze. The edits stay, saved or not.

A click or a drag erases if it begins on a wall, draws if it begins on
floor, and carries the start or an exit. Among rooms, a drag from a room
digs a passage and a drag from a corner lays a wall.

A save is atomic, and keeps the file's form, line ends, permissions and
other mazes. It asks for a new name if the file holds anything that would
be lost, such as a title, its own symbols or a picture's pixels; if the
form cannot hold the edit; or if the maze in the file has changed since it
was opened. A new name's extension chooses the form, as for *convert*.

Quitting or changing maze with unsaved edits asks first. After a hang-up,
Ctrl-C or SIGTERM they are kept in a file (see *FILES*), and the next
start says so and puts it last in the menu of mazes.

# THE GENERATOR

*mazewave generate* writes a POJ 3083 file, or a grid for *terrain* and *muddy*.
Each maze has a closed border with one start and one exit on it, and a
route between them. The same options and seed give the same maze on every
platform.

*g* in the player offers the same choices, up to 301 cells a side, and
plays the making of the maze on the timeline. *Enter* then sets the
solvers on it.

With *--to rooms*, a perfect or braided maze of odd size becomes a room
maze with thin walls. The other choices are under *OPTIONS*.

# COMMANDS

*solve*
	Prints a line for each maze, with the squares of each algorithm's route,
	or *-* for one that never arrives. This is the answer to POJ 3083.
	The mazes of a file are shared among all the cores that it may use, and
	the lines keep their order.

	With *--csv* it prints the columns _file_, _maze_, _algorithm_,
	_outcome_, _squares_, _cost_ and _examined_. The outcome is
	*solved*, *loops* or *no-route*. The cost adds up every cell that
	the route enters: its digit, or else 1. Squares and cost are empty unless
	the maze is solved. _examined_ counts the squares that a walker stood on,
	or the cells that were labelled, expanded or filled. _algorithm_ is the
	entry of *-a* as it was written, in lower case. A file
	name that a spreadsheet would take for a formula gets *./* in front.

*print*
	Prints each finished picture as plain text. A walker's shows the way it
	came into a cell (*^ > v <*), or the number of visits where there were
	several. The wave's is its table of labels, with *\** on the route; so
	is a search's, with _g_ for labels unless *--labels* says. A filled dead end is *x*.
	Where the player would show a pink cell, its sentence goes to standard error.

*trace*
	Prints one algorithm's events as JSON Lines. A maze's events close with
	*end*, whose _squares_ is *null* unless it is solved. In a
	*queue* event, _cost_ counts moves for *bfs*, *dfs* and
	*bidirectional*, and only *astar*, *jps* and *greedy* have an
	_estimate_. *bidirectional* adds _half_, which is *start* or
	*exit*, and *pledge* adds _turns_.

```
{"step":0,"event":"start","x":1,"y":7,"facing":"north"}
{"step":3,"event":"move","x":1,"y":4,"facing":"north"}
{"step":3,"event":"label","x":2,"y":6,"distance":3}
{"step":4,"event":"take","x":1,"y":1}
{"step":4,"event":"queue","x":2,"y":1,"from":{"x":1,"y":1},"cost":1}
{"step":5,"event":"fill","x":2,"y":1}
{"step":9,"event":"route","x":2,"y":6}
{"step":12,"event":"end","outcome":"solved","squares":5}
```

*lesson*, *quiz*, *worksheet*, *export*
	See *mazewave-teaching*(7).

*verify*, *check*, *grade*
	Judge what your program printed for one maze; run it on many; score a class's
	programs. The last two are not a sandbox. See *mazewave-students*(7).

*robot*
	Runs your own micromouse program, and is not a sandbox either. See
	*mazewave-robots*(7).

*convert*
	Writes a maze in another form; see *mazewave-formats*(5).

	_OUT_ may be the input itself, under any name, only where nothing would be
	lost. As for a save in the editor, the file must hold nothing but its
	mazes, no option may drop or change one, and the new form must hold them
	whole. Otherwise *convert* refuses, and needs another name.

	To any other _OUT_, a file of many mazes passes a few at a time. An
	error late in a large one leaves a file _OUT_ as it was, but standard
	output or a FIFO may have had the mazes before it.

*examples*
	Lists the bundled mazes.

*complete* *--* _WORD_...
	Lists the ways to complete the last word. It serves the completions for
	bash, zsh and fish, which are installed with the program.

# OPTIONS

A command's *--help* lists those that it takes.

## Solving

*-a*, *--algorithms* _LIST_
	Which algorithms to run, up to six, split by commas. The default is
	*left,right,wave*. Each may have settings; see *SETTINGS*. An entry
	*@*_FILE_ plays what your own program printed; see *mazewave-students*(7).

*--from* *start*|*exit*
	Where the wave begins. The default is the start.

*--diagonal*
	Let the searches move diagonally.

*--order*, *--ties*, *--heuristic*, *--weight*, *--mark*, *--corners*
	Give that setting to every algorithm that has none of its own.

*--unit* *squares*|*moves*
	How every length is told: on the screen, on paper, by *print*, and by
	*solve*, whose CSV column is then named _moves_. The default is squares.

*--csv*
	For *solve*: a row for each maze and algorithm.

*--route* *udlr*|*nesw*|*turns*|*cells*
	For *solve*: a line for each maze and algorithm, with the route in that form,
	or *-* if it never arrives. *turns* does not go with *--diagonal*.

## Reading

*--scenarios* _FILE_, *--query* _N_
	Take the ends from a Moving AI scenario file for the map; see
	*mazewave-formats*(5). This implies *--diagonal*, and the default is *-a jps*.
	*solve* prints a line for each query, with each search's cost to five
	decimals, or *-* for no route. It uses every core, and tells on standard error
	how many costs agree with the file's own. With *--query* it takes query _N_
	alone, as an ordinary maze. So do the player, *print*, *trace* and *export*,
	for which the default is 1.

*--maze* _N_
	Maze number _N_ of a file that holds several. The player begins there.

*--start* _X_,_Y_|_CHAR_, *--exit* _X_,_Y_|_CHAR_
	Place the ends, by position or by the symbol that marks them.

*--wall* _CHARS_, *--format* _NAME_, *--layout* _KEY_=_VALUE_, *--encoding* _NAME_
	Settle what a file leaves open; see *mazewave-formats*(5).

## The screen

*--paused*
	Each maze waits at step 0.

*--ascii*
	Draw with ASCII characters only.

*--graphics* *auto*|*text*|*sixel*|*kitty*|*iterm*
	How the maze is drawn. The default, *auto*, asks the terminal. The last three
	send pictures whatever it says.

*--labels* *g*|*h*|*f*|*g+h*|*order*|*parents*|*none*
	What cells show: the cost so far, the estimate, their sum, both, the order of
	expansion, an arrow to the cell that each was reached from, or nothing. A run
	that has no such figure keeps its usual labels. *print* and *export* take it
	too.

*--fog*
	Show only what the solver has seen. *export* takes it too.

## Making mazes

*--kind* _NAME_
	*backtracker* (the default), *prim*, *kruskal*, *wilson* and
	*division* make perfect mazes, with one route between any two cells. With
	an even side, one inner wall is two cells thick. *caves* makes caverns
	joined by tunnels, *scatter* a field strewn with blocks, *terrain* hills
	that cost 1 to 9, and *muddy* passages with cells that cost 2 to 5.

*--size* _WxH_
	In cells, border included, from 3 a side. The default is 21x15.

*--seed* _N_, *--count* _N_
	Several mazes take one seed after another. Without *--seed* one is picked,
	and named on standard error; *check* and *grade* take 1.

*--braid* _PERCENT_
	Open that share of the dead ends into loops.

*--favour* *left*|*right*|*neither*
	Search for a maze where that hand wins by a wide margin, or where both do
	badly against the shortest route.

## Writing

*-o*, *--output* _OUT_
	The file to write, whole or not at all, or *-* for standard output. A
	symbolic link is followed, even to a file that is not there yet. A device, a
	FIFO or an open descriptor, such as _/dev/stdout_ or _/dev/fd/3_, is
	written to as it stands, so *>>* appends. *export* and *worksheet*
	never write over their input.

*--to* *poj*|*grid*|*matrix*|*rooms*|*movingai*|*png*
	The form of a maze file. By default the name of _OUT_ decides.

*--step* _N_, *--queue*, *--rulers*
	For *export*: the step to show, or to end at; list each frontier under its
	maze; number the rows and columns.

*--key* _KEY_, *--paper* *a4*|*letter*
	For *worksheet* and *lesson*: the file for the teacher, and the size of the pages.

## Students' programs

*--task* _NAME_|_FILE_, *--cases* _N_
	For *check* and *grade*: the assignment, by default *poj3083*; how many mazes
	to try.

*--save* _FILE_, *--gradescope* _FILE_
	For *check*: where to keep a failing input; where to write a score for
	Gradescope.

*--build* _COMMAND_
	For *grade*: a shell command to run first in each folder.

*--watch*
	For *verify* and *check*: open the maze and the answer in the player.

*--json*
	For *verify*, *check* and *robot*: print the result as JSON.

*--report*, *--contest*, *--max-steps* _N_
	For *robot*: print the outcome with no screen; go on past the first arrival;
	where to stop it.

*--timeout* _SECONDS_
	How long to wait for the program.

## Help

*-h*, *--help*, *--version*
	Show a command's help, or the version.

# ENVIRONMENT

*TERM*
	Any terminal that can place its cursor will do, with 256, 8 or no colours,
	on a dark or a light background.

*MAZEWAVE_GRAPHICS*
	The default for *--graphics*.

*NO_COLOR*
	Turns colour off, unless it is empty.

*LC_ALL*, *LC_CTYPE*, *LANG*
	The player draws in ASCII unless the locale is a UTF-8 one. Keys, file names
	and messages are UTF-8 in every locale.

# FILES

_$XDG\_STATE\_HOME/mazewave/_, or else _~/.local/state/mazewave/_
	Edits that an interruption left unsaved, as ordinary maze files named
	after the maze and the time. mazewave never deletes them.

# LIMITS

*mazewave-formats*(5) gives the limits of a maze. The player's
recordings share a cap of 2 GB with the maze and the solvers; at the cap the
run stops and says so, and *solve* still gives the answer. *print*, *export*
and *lesson* have the same cap, and *trace* has none. The window must be at
least 40 x 16.

A file that holds an answer, a task, a lesson or scenarios may have 128 MiB, and
two million lines.

# EXIT STATUS

0 for success, a maze with no route included. 1 when *verify*, *check* or
*robot* finds a fault. 2 for bad usage, bad input or output that could not be written.
Messages go to standard error as *mazewave:*
_FILE_:_LINE_:_COLUMN_: _what is wrong_.

A control or invisible character in a name or a quotation, such as a
direction override, is written byte by byte, as in *\\x1b*, in messages and
tables, and as *?* on the screen and in pictures. The two joiners that
Persian and emoji are spelled with are left alone.

# EXAMPLES

Watch both hands fail:

	mazewave island

Print the wave's table of labels, counted from the exit:

	mazewave print -a wave --from exit garden

Make a maze that punishes the right hand, and watch it:

	mazewave generate --favour left --seed 7 | mazewave

Make a table of the examples' results:

	mazewave solve --csv garden lefty righty tie

# SEE ALSO

*mazewave*(3), *mazewave-formats*(5), *mazewave-teaching*(7),
*mazewave-students*(7), *mazewave-robots*(7)
