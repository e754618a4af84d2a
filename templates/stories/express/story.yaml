format: 2
theme: classic
ages: 13-18
rooms:
  - {locks: {1: [0.17, 0.66], 2: [0.85, 0.66], 3: [0.22, 0.47]}, last: [0.5, 0.4], hidden: [0.59, 0.68]}
  - {locks: {4: [0.84, 0.56], 5: [0.15, 0.57]}}
  - {locks: {6: [0.15, 0.45], 7: [0.27, 0.66], 8: [0.85, 0.66]}, last: [0.82, 0.51]}
words:
  en:
    title: The Night Express
    intro: A jewel thief has jumped from the night train, with nobody left at the controls. To slow you down she has locked you in the luggage van. Every lock asks a question, and the bridge ahead is down. Reach the brake.
    places:
      - [The luggage van, The floor sways. Split up. Something useful has rolled among the luggage.]
      - [The dining car, The glasses rattle faster and faster. Beyond the far door it is pitch dark.]
      - [The cab, The needle is in the red. The thief has locked the brake wheel.]
    tools: [[A crowbar, Heavy and well used.], [A lantern, It burns steadily.]]
    things: [[A barred door, The planks are nailed on.], [The coal tender, It is far too dark to climb.]]
    opened: [[The planks give way, You hurry on through the empty train.], [Over the coal, You crawl forward by lantern light.]]
    locks: [The trunk, The mail sack, The violin case, The briefcase, The till, The telegraph, The driver’s locker, The tool box, The tea tin, The velvet purse, The music box, The hollow book, The iron gate]
    end: [[The brake wheel, It is locked.], [End of the line, Sparks fly and the train stops a yard from the drop. Under the driver's seat lie the jewels. She meant to come back for them.]]
  fr:
    title: L’express de nuit
    intro: Une voleuse de bijoux a sauté du train de nuit, et plus personne ne le conduit. Pour vous retarder, elle vous a enfermés dans le fourgon et a tout verrouillé par des questions. Plus loin, le pont est coupé. Atteignez le frein.
    places:
      - [Le fourgon, Le plancher tangue. Séparez-vous. Un objet utile a roulé parmi les bagages.]
      - [Le wagon-restaurant, Les verres tintent de plus en plus vite. Derrière la porte du fond il fait nuit noire.]
      - [La cabine, L’aiguille est dans le rouge. La voleuse a verrouillé le volant du frein.]
    tools: [[Un pied-de-biche, Lourd et bien usé.], [Une lanterne, Sa flamme ne tremble pas.]]
    things: [[Une porte barrée, Les planches sont clouées.], [Le tender, Il fait bien trop noir pour y grimper.]]
    opened: [[Les planches cèdent, Vous filez à travers le train désert.], [Sur le charbon, Vous rampez à la lueur de la lanterne.]]
    locks: [La malle, Le sac postal, L’étui à violon, La mallette, La caisse, Le télégraphe, Le casier, La boîte à outils, La boîte à thé, La bourse de velours, La boîte à musique, Le livre creux, La grille]
    end: [[Le volant du frein, Il est verrouillé.], [Terminus, Le train s’arrête à un mètre du vide. Sous le siège du mécanicien dorment les bijoux. Elle comptait revenir les chercher.]]
  de:
    title: Der Nachtexpress
    intro: Eine Juwelendiebin ist vom Nachtzug gesprungen, und niemand steuert ihn mehr. Um euch aufzuhalten, hat sie euch im Gepäckwagen eingesperrt und alles mit Fragen verschlossen. Die Brücke voraus ist eingestürzt. Erreicht die Bremse.
    places:
      - [Der Gepäckwagen, Der Boden schwankt. Teilt euch auf. Etwas Nützliches ist zwischen das Gepäck gerollt.]
      - [Der Speisewagen, Die Gläser klirren immer schneller. Hinter der letzten Tür ist es stockdunkel.]
      - [Der Führerstand, Der Zeiger steht auf Rot. Die Diebin hat das Bremsrad verriegelt.]
    tools: [[Ein Brecheisen, Schwer und oft benutzt.], [Eine Laterne, Sie brennt ruhig.]]
    things: [[Eine versperrte Tür, Die Bretter sind festgenagelt.], [Der Kohlenwagen, Zum Klettern ist es viel zu dunkel.]]
    opened: [[Die Bretter brechen, Ihr eilt durch den leeren Zug.], [Über die Kohle, Ihr kriecht im Laternenlicht nach vorn.]]
    locks: [Der Reisekoffer, Der Postsack, Der Geigenkasten, Die Aktentasche, Die Kasse, Der Telegraf, Der Spind, Die Werkzeugkiste, Die Teedose, Die Samtbörse, Die Spieldose, Das hohle Buch, Das Eisengitter]
    end: [[Das Bremsrad, Es ist verriegelt.], [Endstation, Der Zug hält einen Meter vor dem Abgrund. Unter dem Fahrersitz liegen die Juwelen. Sie wollte sie später holen.]]
  es:
    title: El expreso nocturno
    intro: Una ladrona de joyas ha saltado del tren nocturno y ya nadie lo conduce. Para frenaros os ha encerrado en el furgón y lo ha cerrado todo con preguntas. Más adelante, el puente está roto. Llegad al freno.
    places:
      - [El furgón, El suelo se balancea. Separaos. Algo útil ha rodado entre el equipaje.]
      - [El coche comedor, Las copas tintinean cada vez más deprisa. Tras la última puerta no se ve nada.]
      - [La cabina, La aguja está en rojo. La ladrona ha bloqueado el volante del freno.]
    tools: [[Una palanca, Pesada y muy usada.], [Un farol, Arde sin temblar.]]
    things: [[Una puerta atrancada, Las tablas están clavadas.], [El ténder, Está demasiado oscuro para trepar.]]
    opened: [[Las tablas ceden, Corréis por el tren vacío.], [Sobre el carbón, Avanzáis a gatas a la luz del farol.]]
    locks: [El baúl, La saca de correo, El estuche de violín, El maletín, La caja registradora, El telégrafo, La taquilla, Las herramientas, La lata de té, El monedero, La caja de música, El libro hueco, La reja]
    end: [[El volante del freno, Está bloqueado.], [Fin de trayecto, El tren para a un metro del vacío. Bajo el asiento del maquinista están las joyas. Pensaba volver a por ellas.]]
