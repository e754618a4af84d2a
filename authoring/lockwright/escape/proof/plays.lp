% Each answer set is one reachable state: a set of steps, what each turned over, and a partial order on them.
% There is no time axis. Any topological sort of the order is a play that ends in that state.
%
% Given: step/1; its conditions table/2, deck/2, seen/2, follows/2; its effects reveals/2, drops/2, ends/1;
% the cards' shows/2, discards/2, wins/1; and the state from which play starts: out/1 (not in the deck),
% turned/1, gone/1, done/1, won/1.

#program base.
{ do(S) } :- step(S).
done(S) :- do(S), recorded(S).

% A step turns what it names and what that shows, except for cards that have left the deck before it.
names(S,C) :- do(S), reveals(S,C), not out(C).
names(S,D) :- turn(S,C), shows(C,D), not out(D).
{ turn(S,C) } :- names(S,C).
turned(C) :- turn(_,C).
:- turned(C), 2 { turn(S,C) }.

kill(S,C) :- do(S), drops(S,C).
kill(S,D) :- turn(S,C), discards(C,D).
gone(C) :- kill(_,C).
twice(C) :- gone(C), 2 { kill(S,C) }.

% A card is turned before any other step discards it. It is passed over only after it was turned or discarded.
before(S,T) :- turn(S,C), kill(T,C), S != T.
passes(S,C) :- names(S,C), not turn(S,C), not deck(S,C).
before(T,S) :- passes(S,C), turn(T,C), T != S.
1 { taken(T,S,C) : kill(T,C), T != S } 1 :- passes(S,C), not turned(C).
before(T,S) :- taken(T,S,_).

% A step comes after whatever gave it its cards, and before any other step that discards them.
seen(S,C) :- table(S,C).
:- do(S), seen(S,C), not turned(C).
:- do(S), deck(S,C), not turn(S,C).
:- do(S), follows(S,T), not done(T).
before(T,S) :- do(S), seen(S,C), turn(T,C).
before(S,T) :- do(S), table(S,C), kill(T,C), S != T.
before(T,S) :- do(S), follows(S,T), do(T).

% One step at most wins, and nothing comes after it.
winning(S) :- do(S), ends(S).
winning(S) :- turn(S,C), wins(C).
won(0) :- winning(_).
:- 2 { winning(S) }.
:- winning(S), before(S,_).

:- before(S,S).
#edge (S,T) : before(S,T), S != T.

% The invariants kept/2 and safe/1 (order.py) change no answer. They let plain propagation walk through a long deck.
possible(S) :- step(S); not do(S) : not deck(S,_); turned(C) : seen(S,C); not gone(C) : table(S,C), not kept(S,C);
               done(T) : follows(S,T); not turned(C) : deck(S,C); not gone(C) : deck(S,C), not safe(C).
:- names(_,C), safe(C), not turned(C).

#external wary(0). [free]

#show.
#show (S,S) : do(S).
#show (S,T) : before(S,T).
#show (S,) : winning(S).


% Question k: is there an unwon state in which every possible step is one that a known trap forbids?
#program stuck(k).
#external stuck(k). [free]
excused(k,S) :- trap(J,S), J <= k, holds(J,now).
:- stuck(k), won(0).
:- stuck(k), not wary(0).
:- stuck(k), possible(S), not excused(k,S).


% Trap k is step t, taken while the facts if(k,Kind,X,True) hold. Wary players never spring it.
#program trap(k,t).
trap(k,t).
makes(k,S,turned,C) :- if(k,turned,C,_), turn(S,C).
makes(k,S,gone,C) :- if(k,gone,C,_), kill(S,C).
makes(k,S,done,S) :- if(k,done,S,_), do(S).
{ earlier(k,S) } :- makes(k,S,_,_), wary(0), do(t), S != t.
later(k,S) :- makes(k,S,_,_), wary(0), do(t), S != t, not earlier(k,S).
was(k,then,Kind,X) :- makes(k,S,Kind,X), earlier(k,S).
was(k,now,Kind,X) :- makes(k,_,Kind,X).
holds(k,When) :- When = (then;now), was(k,When,Kind,X) : if(k,Kind,X,1); not was(k,When,Kind,X) : if(k,Kind,X,0).
:- wary(0), do(t), holds(k,then).
#edge (S,t) : earlier(k,S).
#edge (t,S) : later(k,S).
#show (S,t) : earlier(k,S).
#show (t,S) : later(k,S).


% A play is cut in two just before its pivot, so that a question can be about the state at that moment.
#program pivot.
#external cut(0). [free]
{ early(S) } :- do(S), cut(0).
{ pivot(S) } :- do(S), not early(S), cut(0).
:- before(S,T), early(T), not early(S).
:- before(S,T), pivot(T), not early(S).
:- early(S), winning(S).
early_turned(C) :- turn(S,C), early(S).
early_gone(C) :- kill(S,C), early(S).
early_done(S) :- early(S).


% Nothing is left to do but win. A card that is still unturned, and that no winning step turns, is missed for good.
#program spent.
#external spent(0). [free]
leads_to_win(C) :- wins(C).
leads_to_win(C) :- shows(C,D), leads_to_win(D).
may_win(S) :- ends(S).
may_win(S) :- reveals(S,C), leads_to_win(C).
next(S,C) :- possible(S), may_win(S), reveals(S,C), not turned(C), not gone(C).
next(S,D) :- next(S,C), shows(C,D), not turned(D), not gone(D).
would_win(S) :- ends(S).
would_win(S) :- next(S,C), wins(C).
ahead(C) :- next(_,C).
:- spent(0), won(0).
:- spent(0), possible(S), not would_win(S).


% Question k: how many of the cards counted(k,C) can be on the table at once?
#program crowd(k).
#external crowd(k). [free]
#maximize { 1,k,C : crowd(k), counted(k,C), turned(C), not gone(C) }.
