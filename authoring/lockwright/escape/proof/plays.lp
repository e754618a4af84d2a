% Each answer set is one reachable state: a set of steps, what each of them made true, and a partial order on them.
% There is no time axis. Any topological sort of the order is a play that ends in that state.
%
% A fact F is a term such as turned(3) or done(7), named as in runtime/escape/facts.py. program.py gives
%   step(S)  requires(S,F)  forbids(S,F)  reveals(S,C)  shows(C,D)  effect(step(S),F)  effect(card(C),F)
%   conditional(K,step(S),F)  conditional(K,card(C),F)  waits(K,C)
%   purse(K,N)  costs(S,K,N)  changes(S,K,D)
% and leaves out whatever is settled in the state from which play starts. No rule here names a kind of condition.

#program base.
{ do(S) } :- step(S).
holds(F) :- makes(_,F).

% A step turns what it names and what that shows, except for cards that have left the deck before it.
names(S,C) :- do(S), reveals(S,C).
names(S,D) :- turns(S,C), shows(C,D).
{ turns(S,C) } :- names(S,C).
makes(S,turned(C)) :- turns(S,C).
:- holds(turned(C)), 2 { turns(S,C) }.

makes(S,F) :- do(S), effect(step(S),F).
makes(S,F) :- turns(S,C), effect(card(C),F).

% A conditional effect K happens if all the cards that it waits for are turned, by its own step at the latest.
% Otherwise one of them is lacking: it is turned later, or never.
offers(S,K) :- do(S), conditional(K,step(S),_).
offers(S,K) :- turns(S,C), conditional(K,card(C),_).
{ meets(S,K) } :- offers(S,K).
met(K) :- meets(_,K).
makes(S,F) :- meets(S,K), conditional(K,_,F).
:- met(K), waits(K,C), not holds(turned(C)).
before(T,S) :- meets(S,K), waits(K,C), turns(T,C), T != S.
1 { lacks(S,K,C) : waits(K,C) } 1 :- offers(S,K), not meets(S,K).
before(S,T) :- lacks(S,_,C), turns(T,C).

% A card is turned before any other step discards it. It is passed over only after it was turned or discarded.
before(S,T) :- turns(S,C), makes(T,discarded(C)), S != T.
takes(S,C) :- reveals(S,C), forbids(S,turned(C)), forbids(S,discarded(C)).
:- do(S), takes(S,C), not turns(S,C).
passes(S,C) :- names(S,C), not turns(S,C), not takes(S,C).
before(T,S) :- passes(S,C), turns(T,C), T != S.
1 { struck_by(T,S,C) : makes(T,discarded(C)), T != S } 1 :- passes(S,C), not holds(turned(C)).
before(T,S) :- struck_by(T,S,_).

% A step comes after some step that makes each fact it requires, and before every other that makes one it forbids.
:- do(S), requires(S,F), not holds(F).
before(T,S) :- do(S), requires(S,F), makes(T,F), not repeats(F).
1 { given_by(T,S,F) : makes(T,F), T != S } 1 :- do(S), requires(S,F), repeats(F).
before(T,S) :- given_by(T,S,_).
before(S,T) :- do(S), forbids(S,F), makes(T,F), S != T.

% One step at most ends the game, and nothing comes after it.
ends(S) :- makes(S,win(_)).
ends(S) :- makes(S,loss(_)).
over(0) :- ends(_).
won(0) :- holds(win(_)), not holds(loss(_)).
:- 2 { ends(S) }.
:- ends(S), before(S,_).

% No counter K is overdrawn. If nothing earns it, only the total matters. Otherwise the order of payments does too.
refilled(K) :- changes(S,K,D), not costs(S,K,-D).
:- purse(K,N), not refilled(K), #sum { -D,S : do(S), changes(S,K,D) } > N.
rivals(S,T) :- refilled(K), costs(S,K,_), changes(T,K,_), S != T.
{ paid_first(T,S) } :- rivals(S,T), do(S), do(T).
before(T,S) :- paid_first(T,S).
before(S,T) :- rivals(S,T), do(S), do(T), not paid_first(T,S).
:- rivals(S,T), rivals(T,S), do(S), do(T), not paid_first(S,T), not paid_first(T,S).
:- do(S), costs(S,K,C), refilled(K), purse(K,N), #sum { D,T : paid_first(T,S), changes(T,K,D) } < C - N.
short(S) :- costs(S,K,C), purse(K,N), #sum { D,T : do(T), changes(T,K,D) } < C - N.

:- before(S,S).
#edge (S,T) : before(S,T), S != T.

% The invariants unharmed/2 and always_seen/1 (order.py) change no answer. They let plain propagation walk through a
% long deck.
possible(S) :- step(S); not short(S); holds(F) : requires(S,F); not holds(F) : forbids(S,F), not unharmed(S,F).
:- names(_,C), always_seen(C), not holds(turned(C)).

twice(C) :- holds(discarded(C)), 2 { makes(S,discarded(C)) }.
#external avoiding(0). [free]

#show.
#show (S,S) : do(S).
#show (S,T) : before(S,T).
#show (S,) : ends(S).


% What each step that may end the game would turn over, and whether it would end it, if it were taken next.
#program next.
leads_to_end(C) :- effect(card(C),win(_)).
leads_to_end(C) :- effect(card(C),loss(_)).
leads_to_end(C) :- shows(C,D), leads_to_end(D).
may_end(S) :- effect(step(S),win(_)).
may_end(S) :- effect(step(S),loss(_)).
may_end(S) :- reveals(S,C), leads_to_end(C).
would_turn(S,C) :- possible(S), may_end(S), reveals(S,C), not holds(turned(C)), not holds(discarded(C)).
would_turn(S,D) :- would_turn(S,C), shows(C,D), not holds(turned(D)), not holds(discarded(D)).
would_make(S,F) :- may_end(S), effect(step(S),F).
would_make(S,F) :- would_turn(S,C), effect(card(C),F).
would_lose(S) :- would_make(S,loss(_)).
would_end(S) :- would_make(S,win(_)).
would_end(S) :- would_lose(S).

% Nothing is left to do but end the game. A card that is unturned, and that no such step turns, is missed for good.
#external spent(0). [free]
ahead(C) :- would_turn(_,C).
:- spent(0), over(0).
:- spent(0), possible(S), not would_end(S).


% Question k: is there an unfinished state in which every possible step loses, or springs a known trap?
#program stuck(k).
#external stuck(k). [free]
excused(k,S) :- would_lose(S).
excused(k,S) :- trap(J,S), armed(J,now).
:- stuck(k), over(0).
:- stuck(k), not avoiding(0).
:- stuck(k), possible(S), not excused(k,S).


% Each fresh(B,K,T) is a trap K: step T, taken while the facts if(K,F,1) hold and the facts if(K,F,0) do not.
% With at_most(K,C,M), counter C must also have grown by M at most. With avoiding(0), no play springs it.
#program traps(b).
trap(K,T) :- fresh(b,K,T).
touches(b,K,T,S) :- fresh(b,K,T), if(K,F,_), makes(S,F), do(T), S != T.
touches(b,K,T,S) :- fresh(b,K,T), at_most(K,C,_), changes(S,C,_), do(S), do(T), S != T.
{ earlier(b,K,T,S) } :- touches(b,K,T,S).
later(b,T,S) :- touches(b,K,T,S), not earlier(b,K,T,S).
was(b,K,F) :- if(K,F,_), makes(S,F), earlier(b,K,_,S).
rich(K,then) :- fresh(b,K,T), at_most(K,C,M), #sum { D,S : earlier(b,K,T,S), changes(S,C,D) } > M.
rich(K,now) :- fresh(b,K,_), at_most(K,C,M), #sum { D,S : do(S), changes(S,C,D) } > M.
armed(K,then) :- fresh(b,K,_); not rich(K,then); was(b,K,F) : if(K,F,1); not was(b,K,F) : if(K,F,0).
armed(K,now) :- fresh(b,K,_); not rich(K,now); holds(F) : if(K,F,1); not holds(F) : if(K,F,0).
sprung(K) :- fresh(b,K,T), do(T), armed(K,then).
:- fresh(b,K,_), sprung(K), avoiding(0).
#edge (S,T) : earlier(b,_,T,S).
#edge (T,S) : later(b,T,S).
#show (S,T) : earlier(b,_,T,S).
#show (T,S) : later(b,T,S).


% With sorted(0), only the plays that come first among their images. swap(P,I,S,T): swap P's Ith pair of steps.
#program sorted.
#external sorted(0). [free]
tied(P,0) :- swap(P,0,_,_).
tied(P,I+1) :- tied(P,I), swap(P,I,S,T), do(S), do(T).
tied(P,I+1) :- tied(P,I), swap(P,I,S,T), not do(S), not do(T).
:- sorted(0), tied(P,I), swap(P,I,S,T), not do(S), do(T).

% A play is cut in two just before its pivot, so that a question can be about the state at that moment.
#program pivot.
#external cut(0). [free]
{ early(S) } :- do(S), cut(0).
{ pivot(S) } :- do(S), not early(S), cut(0).
:- before(S,T), early(T), not early(S).
:- before(S,T), pivot(T), not early(S).
:- early(S), ends(S).
held_early(F) :- makes(S,F), early(S).


% Question k: has counter C grown by M at most, by the end of the play or by its pivot?
#program poor(k).
poor(k) :- bound(k,C,M,end), #sum { D,S : do(S), changes(S,C,D) } <= M.
poor(k) :- bound(k,C,M,pivot), #sum { D,S : early(S), changes(S,C,D) } <= M.


% Question k: how many of the cards counted(k,C) can be on the table at once? Those laid(k,C) are there at the start.
#program crowd(k).
#external crowd(k). [free]
#maximize { 1,k,C : crowd(k), counted(k,C), holds(turned(C)), not holds(discarded(C));
            1,k,C : crowd(k), laid(k,C), not holds(discarded(C)) }.

% With minding(k), no play has clash k of the clock (timely.py). That may need the order of two steps, pair(k,S,T),
% which the rules leave open.
#program minding(k).
#external minding(k). [free]
{ sooner(S,T) } :- pair(k,S,T), do(S), do(T).
sooner(T,S) :- pair(k,S,T), do(S), do(T), not sooner(S,T).
ordered(k,S,T) :- pair(k,S,T), sooner(S,T).
ordered(k,T,S) :- pair(k,S,T), sooner(T,S).
:- ordered(k,S,_), ends(S).
#edge (S,T) : ordered(k,S,T).
#show (S,T) : ordered(k,S,T).
