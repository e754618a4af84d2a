format: 2
theme: manor
ages: 10-16
rooms:
  - {locks: {1: [0.36, 0.66], 2: [0.68, 0.62], 3: [0.35, 0.48]}, last: [0.79, 0.4], hidden: [0.52, 0.61]}
  - {locks: {4: [0.25, 0.62], 5: [0.79, 0.64]}}
  - {locks: {6: [0.19, 0.6], 7: [0.5, 0.68], 8: [0.76, 0.57]}, last: [0.6, 0.32]}
words:
  en:
    title: The Stargazer's Tomb
    intro: Professor Amal has found the tomb of a queen who mapped the stars, and a sandstorm is on its way. She has gone for help, and has left everything locked with questions. Reach the star map before the sand does.
    places:
      - [The camp, The wind tugs at the tent. The professor trusts nobody who has not studied. Share out the locks and look closely at the sand.]
      - [The painted gallery, Painted servants line the walls. Two real gifts stand before them.]
      - [The star chamber, A thousand gold stars glitter overhead. The queen's last riddles stand round a great wheel.]
    tools: [[A stiff brush, For sweeping sand away.], [A bronze mirror, It could send light round a corner.]]
    things: [[A sandy slab, Something is carved under all this sand.], [A sunbeam, It falls just beside a round door.]]
    opened: [[Hidden stairs, 'The slab slides aside, and steps lead down.'], [The round door, The light strikes its eye and it rolls away.]]
    locks: [The trunk, The radio, The tent, The jar, The model boat, The stone cat, The scales, The water clock, The scarab casket, The leather pouch, The scroll case, The old tin, The tomb door]
    end: [[The star wheel, The map lies behind it.], [The queen's sky, The wheel turns and the whole ceiling shines. You copy the map as the storm passes. The professor will be proud.]]
  fr:
    title: Le tombeau de l’astronome
    intro: La professeure Amal a trouvé le tombeau d’une reine qui cartographia les étoiles, et une tempête de sable approche. Partie chercher de l’aide, elle a tout verrouillé par des questions. Atteignez la carte du ciel avant le sable.
    places:
      - [Le campement, Le vent secoue la tente. La professeure ne se fie qu’à ceux qui ont révisé. Partagez-vous les serrures et scrutez le sable.]
      - [La galerie peinte, Des serviteurs peints longent les murs. Deux vraies offrandes sont posées devant eux.]
      - [La salle des étoiles, Mille étoiles d’or scintillent. Les dernières énigmes de la reine entourent une grande roue.]
    tools: [[Une brosse dure, Pour balayer le sable.], [Un miroir de bronze, Il pourrait dévier la lumière.]]
    things: [[Une dalle ensablée, Quelque chose est gravé sous ce sable.], [Un rayon de soleil, Il tombe juste à côté d’une porte ronde.]]
    opened: [[Un escalier caché, La dalle glisse et des marches descendent.], [La porte ronde, La lumière frappe son œil et elle roule de côté.]]
    locks: [La malle, La radio, La tente, La jarre, La petite barque, Le chat de pierre, La balance, La clepsydre, Le coffret au scarabée, La bourse de cuir, L’étui à papyrus, La boîte en fer, La porte du tombeau]
    end: [[La roue des étoiles, La carte est derrière.], [Le ciel de la reine, La roue tourne et tout le plafond s’illumine. Vous copiez la carte pendant que passe la tempête. La professeure sera fière.]]
  de:
    title: Das Grab der Sternkundigen
    intro: Professorin Amal hat das Grab einer Königin gefunden, die die Sterne vermaß, und ein Sandsturm zieht auf. Sie holt Hilfe und hat alles mit Fragen verschlossen. Erreicht die Sternkarte vor dem Sand.
    places:
      - [Das Lager, 'Der Wind zerrt am Zelt. Die Professorin traut nur denen, die gelernt haben. Teilt euch die Schlösser auf und achtet auf den Sand.']
      - [Der bemalte Gang, Gemalte Diener säumen die Wände. Vor ihnen stehen zwei echte Gaben.]
      - [Die Sternenkammer, Tausend goldene Sterne funkeln. Die letzten Rätsel der Königin stehen um ein großes Rad.]
    tools: [[Eine harte Bürste, Damit fegt man Sand weg.], [Ein Bronzespiegel, Er könnte Licht um die Ecke lenken.]]
    things: [[Eine sandige Platte, Unter dem Sand ist etwas eingeritzt.], [Ein Sonnenstrahl, Er fällt knapp neben eine runde Tür.]]
    opened: [[Eine Geheimtreppe, Die Platte gleitet beiseite. Stufen führen hinab.], [Die runde Tür, Das Licht trifft ihr Auge und sie rollt zur Seite.]]
    locks: [Die Truhe, Das Funkgerät, Das Zelt, Der Krug, Das kleine Boot, Die Steinkatze, Die Waage, Die Wasseruhr, Die Käferdose, Der Lederbeutel, Die Papyrushülse, Die Blechdose, Die Grabtür]
    end: [[Das Sternenrad, Dahinter liegt die Karte.], [Der Himmel der Königin, 'Das Rad dreht sich und die Decke leuchtet. Ihr zeichnet die Karte ab, während der Sturm vorüberzieht. Die Professorin wird stolz sein.']]
  es:
    title: La tumba de la astrónoma
    intro: La profesora Amal ha hallado la tumba de una reina que trazó las estrellas, y se acerca una tormenta de arena. Ha ido a por ayuda y lo ha cerrado todo con preguntas. Llegad al mapa del cielo antes que la arena.
    places:
      - [El campamento, El viento sacude la tienda. La profesora solo se fía de quien ha estudiado. Repartíos los candados y mirad bien la arena.]
      - [La galería pintada, Hay sirvientes pintados en los muros. Ante ellos hay dos ofrendas de verdad.]
      - [La sala de las estrellas, Mil estrellas de oro brillan. Los últimos enigmas de la reina rodean una gran rueda.]
    tools: [[Un cepillo duro, Para barrer la arena.], [Un espejo de bronce, Podría desviar la luz.]]
    things: [[Una losa con arena, Hay algo grabado bajo la arena.], [Un rayo de sol, Cae justo al lado de una puerta redonda.]]
    opened: [[Una escalera oculta, La losa se desliza y unos peldaños bajan.], [La puerta redonda, La luz le da en el ojo y rueda a un lado.]]
    locks: [El baúl, La radio, La tienda, La vasija, La barquita, El gato de piedra, La balanza, El reloj de agua, El cofre del escarabajo, La bolsa de cuero, El estuche de papiros, La lata vieja, La puerta de la tumba]
    end: [[La rueda de estrellas, Detrás está el mapa.], [El cielo de la reina, La rueda gira y todo el techo brilla. Copiáis el mapa mientras pasa la tormenta. La profesora estará orgullosa.]]
