format: 2
theme: playground
ages: 8-11
rooms:
  - {locks: {1: [0.62, 0.63], 2: [0.14, 0.4], 3: [0.85, 0.48]}, last: [0.46, 0.5], hidden: [0.13, 0.67]}
  - {locks: {4: [0.25, 0.53], 5: [0.84, 0.64]}}
  - {locks: {6: [0.16, 0.56], 7: [0.85, 0.39], 8: [0.13, 0.29]}, last: [0.81, 0.64]}
words:
  en:
    title: The Dragon's Birthday
    intro: Ember the dragon is a hundred today, and thinks that everyone has forgotten. You have not! But a cheeky goblin has locked her present in the tower, behind a heap of questions. Get it back before she wakes up.
    places:
      - [The kitchen, 'The goblin has been here, and has locked everything. Take a lock each! And look closely: he has dropped something.']
      - [The garden, 'The tower is so tall, and it has no stairs.']
      - [The tower room, There is the present! The goblin has tied it up with one last riddle.]
    tools: [[An oil can, Good for anything rusty.], [A watering can, The water sparkles with magic.]]
    things: [[A rusty gate, It will not budge.], [A tiny sprout, It looks very thirsty.]]
    opened: [[The gate swings open, Not even a squeak. Off you go!], [A beanstalk, It shoots up to the tower window. Climb!]]
    locks: [The biscuit tin, The pantry, The oven, The beehive, The well, The toy chest, The music box, The cuckoo clock, The goblin's pouch, The jewelled egg, The piggy bank, The lunch box, The back door]
    end: [[The present, The ribbon has a lock on it.], [Happy birthday!, Ember is so happy that she lights all hundred candles with one puff. Even the goblin gets some cake.]]
  fr:
    title: L’anniversaire de la dragonne
    intro: Braise la dragonne a cent ans aujourd’hui et croit que tout le monde l’a oublié. Pas vous ! Mais un lutin farceur a enfermé son cadeau dans la tour, derrière un tas de questions. Récupérez-le avant son réveil.
    places:
      - [La cuisine, 'Le lutin a tout fermé à clé. Prenez chacun une serrure ! Et regardez bien : il a perdu quelque chose.']
      - [Le jardin, La tour est si haute et elle n’a pas d’escalier.]
      - [En haut de la tour, Voilà le cadeau ! Le lutin l’a ficelé avec une dernière énigme.]
    tools: [[Une burette d’huile, Parfaite contre la rouille.], [Un arrosoir, Son eau pétille de magie.]]
    things: [[Un portail rouillé, Il ne bouge pas.], [Une petite pousse, Elle a très soif.]]
    opened: [[Le portail s’ouvre, Pas un grincement. En route !], [Un haricot géant, Il monte jusqu’à la fenêtre. Grimpez !]]
    locks: [La boîte à biscuits, Le garde-manger, Le four, La ruche, Le puits, Le coffre à jouets, La boîte à musique, La pendule à coucou, La bourse du lutin, L’œuf précieux, La tirelire, La boîte à goûter, La porte de derrière]
    end: [[Le cadeau, Le ruban a un cadenas.], [Bon anniversaire !, Braise est si heureuse qu’elle allume ses cent bougies d’un seul souffle. Même le lutin a du gâteau.]]
  de:
    title: Der Drachengeburtstag
    intro: Drachin Glut wird heute hundert und glaubt, alle hätten es vergessen. Ihr nicht! Doch ein frecher Kobold hat ihr Geschenk im Turm eingesperrt, hinter lauter Fragen. Holt es, bevor sie aufwacht.
    places:
      - [Die Küche, 'Der Kobold hat alles abgeschlossen. Jeder nimmt ein Schloss! Und seht genau hin: Er hat etwas verloren.']
      - [Der Garten, Der Turm ist so hoch und er hat keine Treppe.]
      - [Das Turmzimmer, Da ist das Geschenk! Der Kobold hat es mit einem letzten Rätsel verschnürt.]
    tools: [[Ein Ölkännchen, Gut gegen Rost.], [Eine Gießkanne, Das Wasser glitzert vor Zauber.]]
    things: [[Ein rostiges Tor, Es rührt sich nicht.], [Ein kleiner Spross, Er hat großen Durst.]]
    opened: [[Das Tor geht auf, Ganz ohne Quietschen. Los!], [Eine Bohnenranke, Sie wächst bis zum Turmfenster. Klettert!]]
    locks: [Die Keksdose, Der Vorratsschrank, Der Ofen, Der Bienenkorb, Der Brunnen, Die Spielzeugkiste, Die Spieluhr, Die Kuckucksuhr, Der Koboldbeutel, Das Schmuckei, Das Sparschwein, Die Brotdose, Die Hintertür]
    end: [[Das Geschenk, An der Schleife hängt ein Schloss.], [Alles Gute!, Vor Freude zündet Glut alle hundert Kerzen mit einem Puster an. Sogar der Kobold bekommt Kuchen.]]
  es:
    title: El cumpleaños de la dragona
    intro: Brasa, la dragona, cumple hoy cien años y cree que nadie se acuerda. ¡Vosotros sí! Pero un duende travieso ha encerrado su regalo en la torre, tras un montón de preguntas. Recuperadlo antes de que despierte.
    places:
      - [La cocina, 'El duende lo ha cerrado todo. ¡Un candado para cada uno! Y mirad bien: se le ha caído algo.']
      - [El jardín, La torre es altísima y no tiene escalera.]
      - [Lo alto de la torre, ¡Ahí está el regalo! El duende lo ha atado con un último enigma.]
    tools: [[Una aceitera, Buena para el óxido.], [Una regadera, Su agua brilla de magia.]]
    things: [[Una verja oxidada, No se mueve.], [Un brotecito, Tiene mucha sed.]]
    opened: [[La verja se abre, Ni un chirrido. ¡Adelante!], [Una planta gigante, Sube hasta la ventana. ¡Trepad!]]
    locks: [La lata de galletas, La despensa, El horno, La colmena, El pozo, El baúl de juguetes, La caja de música, El reloj de cuco, La bolsa del duende, El huevo enjoyado, La hucha, La fiambrera, La puerta trasera]
    end: [[El regalo, El lazo tiene un candado.], [¡Feliz cumpleaños!, Brasa está tan contenta que enciende las cien velas de un soplido. Hasta el duende come tarta.]]
