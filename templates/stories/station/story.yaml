format: 2
theme: station
ages: 12-18
rooms:
  - {locks: {1: [0.15, 0.68], 2: [0.85, 0.34], 3: [0.87, 0.6]}, last: [0.39, 0.62], hidden: [0.22, 0.45]}
  - {locks: {4: [0.4, 0.68], 5: [0.85, 0.38]}}
  - {locks: {6: [0.86, 0.4], 7: [0.15, 0.36], 8: [0.76, 0.69]}, last: [0.5, 0.68]}
words:
  en:
    title: Adrift
    intro: Research station Kestrel is falling out of orbit. Its computer has forgotten who the crew are, and opens nothing until you prove what you know. Get to the bridge and start the engines.
    places:
      - [The docking bay, Everything is locked. Split up. Something small has drifted into a corner.]
      - [The greenhouse, 'The plants grow wild, and the lift has no power.']
      - [The bridge, 'The planet fills the window, and it is getting bigger.']
    tools: [[A wrench, It fits large bolts.], [A power cell, Fully charged.]]
    things: [[A bolted hatch, No hand could turn these bolts.], [A dead lift, Its power socket is empty.]]
    opened: [[The hatch opens, The last bolt floats away. You pull yourselves through.], [Going up, The lift hums and rises.]]
    locks: [The locker, The crate, The suit cabinet, The seed vault, The oxygen panel, The medical case, The antenna, The robot, The sample flask, The ration tin, The zip pouch, The data cube, The blast door]
    end: [[The engine console, One code starts them all.], [Back in orbit, The engines roar and the planet sinks away. “Crew recognised” says the computer. “Welcome home.”]]
  fr:
    title: À la dérive
    intro: La station Crécerelle quitte son orbite. Son ordinateur ne reconnaît plus l’équipage et n’ouvre rien sans preuve de votre savoir. Gagnez la passerelle et relancez les moteurs.
    places:
      - [Le quai d’amarrage, Tout est verrouillé. Séparez-vous. Un petit objet a dérivé dans un coin.]
      - [La serre, Les plantes envahissent tout et l’ascenseur n’a plus de courant.]
      - [La passerelle, La planète remplit la baie et grossit encore.]
    tools: [[Une clé à molette, Pour les gros boulons.], [Une batterie, Chargée à bloc.]]
    things: [[Un sas boulonné, Aucune main ne desserrera ces boulons.], [Un ascenseur éteint, Son logement de batterie est vide.]]
    opened: [[Le sas s’ouvre, Le dernier boulon s’envole. Vous passez.], [Ça monte, L’ascenseur ronronne et s’élève.]]
    locks: [Le casier, La caisse, Le vestiaire, La grainothèque, Le panneau d’oxygène, La trousse médicale, L’antenne, Le robot, Le flacon, La boîte à rations, La pochette, Le cube de données, La porte blindée]
    end: [[La console des moteurs, Un seul code les lance tous.], [De retour en orbite, Les moteurs grondent et la planète s’éloigne. « Équipage reconnu » dit l’ordinateur. « Bienvenue. »]]
  de:
    title: Abgetrieben
    intro: Die Station Turmfalke verliert ihre Umlaufbahn. Ihr Computer erkennt die Besatzung nicht mehr und öffnet nichts, bis ihr euer Wissen beweist. Erreicht die Brücke und startet die Triebwerke.
    places:
      - [Die Andockbucht, Alles ist verriegelt. Teilt euch auf. Etwas Kleines ist in eine Ecke getrieben.]
      - [Das Gewächshaus, Die Pflanzen wuchern und der Aufzug hat keinen Strom.]
      - [Die Brücke, Der Planet füllt das Fenster und wird immer größer.]
    tools: [[Ein Maulschlüssel, Er passt auf große Bolzen.], [Eine Energiezelle, Voll geladen.]]
    things: [[Eine verschraubte Luke, Keine Hand löst diese Bolzen.], [Ein toter Aufzug, Sein Stromfach ist leer.]]
    opened: [[Die Luke geht auf, Der letzte Bolzen schwebt davon. Ihr zieht euch hindurch.], [Aufwärts, Der Aufzug summt und steigt.]]
    locks: [Der Spind, Die Kiste, Der Anzugschrank, Der Saattresor, Die Sauerstofftafel, Der Arztkoffer, Die Antenne, Der Roboter, Der Probenbehälter, Die Proviantdose, Das Täschchen, Der Datenwürfel, Das Schott]
    end: [[Das Steuerpult, Ein Code startet alle Triebwerke.], [Zurück im Orbit, Die Triebwerke dröhnen und der Planet sinkt weg. „Besatzung erkannt“ sagt der Computer. „Willkommen daheim.“]]
  es:
    title: A la deriva
    intro: La estación Cernícalo se sale de su órbita. Su ordenador ya no reconoce a la tripulación y no abre nada hasta que demostréis lo que sabéis. Llegad al puente y encended los motores.
    places:
      - [El muelle, Todo está cerrado. Separaos. Algo pequeño ha flotado hasta un rincón.]
      - [El invernadero, Las plantas lo invaden todo y el ascensor no tiene energía.]
      - [El puente, El planeta llena la ventana y sigue creciendo.]
    tools: [[Una llave inglesa, Sirve para pernos grandes.], [Una batería, Cargada del todo.]]
    things: [[Una escotilla, Ninguna mano aflojaría estos pernos.], [Un ascensor apagado, Le falta la batería.]]
    opened: [[La escotilla se abre, El último perno se aleja flotando. Pasáis.], [Hacia arriba, El ascensor zumba y sube.]]
    locks: [La taquilla, La caja, El armario de trajes, El banco de semillas, El panel de oxígeno, El botiquín, La antena, El robot, El frasco de muestras, La fiambrera, El estuche, El cubo de datos, La puerta blindada]
    end: [[La consola de motores, Un solo código los enciende.], [De nuevo en órbita, Los motores rugen y el planeta se aleja. «Tripulación reconocida» dice el ordenador. «Bienvenidos a casa».]]
