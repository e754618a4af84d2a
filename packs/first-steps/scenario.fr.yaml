# Write each translation after `to:`, and keep every {name}. Pictures, sounds and numbers may be left empty.
# `lockwright translate` refreshes this file. Where the original has changed it adds `was:`; delete that when done.
format: 1
texts:
  title:
    from: First Steps
    to: Premiers pas
  cover:
    from: art/cover.svg
    to:
  intro:
    from: The night guard has locked up, and you are still in the archive.
    to: Le gardien de nuit a tout fermé, et vous êtes encore aux archives.
  cards.archive.title:
    from: The archive
    to: Les archives
  cards.archive.alt:
    from: A moonlit archive with a green door and its keypad, a panel with six contacts, a dark screen, a brass key on a table and a red chest.
    to: Une salle d'archives au clair de lune, avec une porte verte et son clavier, un panneau à six contacts, un écran éteint, une clé en laiton sur une table et un coffre rouge.
  cards.archive.text:
    from: Five things catch your eye. Each number that you can see is a card.
    to: Cinq choses attirent votre regard. Chaque numéro que vous voyez est une carte.
  cards.archive.art:
    from: art/archive.svg
    to:
  cards.key.title:
    from: A brass key
    to: Une clé en laiton
  cards.key.hints:
    from:
      - Something red in this room is locked.
      - Add {key} and {chest}.
    to:
      - Quelque chose de rouge est verrouillé dans cette pièce.
      - Additionnez {key} et {chest}.
  cards.key.art:
    from: art/key.svg
    to:
  cards.chest.title:
    from: A locked chest
    to: Un coffre verrouillé
  cards.chest.art:
    from: art/chest.svg
    to:
  cards.open-chest.title:
    from: The lid lifts
    to: Le couvercle se lève
  cards.open-chest.alt:
    from: An open chest, with a sketch inside.
    to: Un coffre ouvert, avec un croquis dedans.
  cards.open-chest.text:
    from: A sketch inside shows six contacts, with the middle pair joined. Look closely, for there is more.
    to: Un croquis montre six contacts, dont les deux du milieu sont reliés. Regardez bien, ce n’est pas tout.
  cards.open-chest.art:
    from: art/open-chest.svg
    to:
  cards.open-chest.hides.wire.hint:
    from: Look in the corner of the chest.
    to: Regardez dans le coin du coffre.
  cards.wire.title:
    from: A length of copper wire
    to: Un fil de cuivre
  cards.wire.art:
    from: art/wire.svg
    to:
  cards.panel.title:
    from: A panel with six contacts
    to: Un tableau à six contacts
  cards.panel.solutions.1.says:
    from: Those are the two. Now find something to join them with.
    to: Ce sont les bons. Trouvez maintenant de quoi les relier.
  cards.panel.solutions.1.answer:
    from: 2 5
    to:
  cards.panel.hints:
    from:
      - Open the chest first.
      - Pick the middle contact of each row.
    to:
      - Ouvrez d’abord le coffre.
      - Choisissez le contact du milieu de chaque rangée.
  cards.panel.art:
    from: art/panel.svg
    to:
  cards.power.title:
    from: The lights come on
    to: La lumière revient
  cards.power.art:
    from: art/power.svg
    to:
  cards.screen.title:
    from: A dark screen
    to: Un écran éteint
  cards.screen.art:
    from: art/screen.svg
    to:
  cards.screen-on.title:
    from: The screen wakes
    to: L’écran s’allume
  cards.screen-on.alt:
    from: A screen that has lit up.
    to: Un écran allumé.
  cards.screen-on.text:
    from: '"Door code: the hours in a day, then the days in a week, with a nought in front of it all."'
    to: '« Code de la porte : les heures d’un jour, puis les jours d’une semaine, avec un zéro devant le tout. »'
  cards.screen-on.art:
    from: art/screen-on.svg
    to:
  cards.door.title:
    from: A door with a keypad
    to: Une porte à digicode
  cards.door.solutions.1.says:
    from: The bolt slides back. You are out.
    to: Le verrou glisse. Vous êtes dehors.
  cards.door.solutions.1.answer:
    from: "0247"
    to:
  cards.door.replies.1.says:
    from: So close. The nought goes first.
    to: Presque. Le zéro vient en premier.
  cards.door.replies.1.answer:
    from: 2407
    to:
  cards.door.hints:
    from:
      - The screen knows the code, once it has power.
      - The code is {=door}.
    to:
      - L’écran connaît le code, une fois alimenté.
      - Le code est {=door}.
  cards.door.art:
    from: art/door.svg
    to:
