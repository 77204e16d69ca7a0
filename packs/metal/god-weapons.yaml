# Our inventions, to show each kind of power.
document: Item
label: { fr: Armes-Dieux d’exemple, en: Example god-weapons }
entries:
  - key: ember
    type: godWeapon
    name: { fr: Braise, en: Ember }
    icon: shining-sword
    system:
      menace: 3
      cover: 2
      rupture: 1
      combatDice: 1
      skillDice: 1
      skills: [orator]
      aspects:
        - { id: thirst, name: { fr: Soif de duels, en: Thirst for duels }, score: 3, blood: 1 }
        - {
            id: memory,
            name: { fr: Mémoire des forges, en: Memory of the forges },
            score: 2,
            blood: 0,
          }
      motivations: { fr: Croiser le fer avec une lame célèbre., en: To cross a famous blade. }
      limitations: { fr: Boude sous la pluie., en: Sulks in the rain. }
      notes: &invented
        fr: "<p>Cette arme et ses pouvoirs sont des exemples de notre invention : ils ne viennent pas du livre.</p>"
        en: "<p>This weapon and its powers are examples of our own invention: they are not from the book.</p>"
      powers:
        - id: flame
          name: { fr: Langue de feu, en: Tongue of fire }
          kind: instant
          rolled: true
          effort: 2
          damage: 4
          description:
            fr: Une flamme jaillit de la pointe vers la cible. (Exemple de notre invention.)
            en: A flame leaps from the point to the target. (An example of our own invention.)
        - id: white-heat
          name: { fr: Chauffée à blanc, en: White heat }
          kind: maintained
          effort: 1
          dice: 2
          description:
            fr: La lame rougeoie, et nul n’ose la parer franchement. (Exemple de notre invention.)
            en: The blade glows, and no one dares to parry it squarely. (An example of our own invention.)
        - id: hearth
          name: { fr: Chaleur du foyer, en: Hearth warmth }
          kind: permanent
          description:
            fr: Le Porteur ne souffre jamais du froid. (Exemple de notre invention.)
            en: The bearer never feels the cold. (An example of our own invention.)

  - key: knell
    type: godWeapon
    name: { fr: Glas, en: Knell }
    icon: thor-hammer
    system:
      menace: 2
      cover: 2
      rupture: 2
      skillDice: 2
      skills: [physician, scholar]
      aspects:
        - {
            id: patience,
            name: { fr: Patience de la pierre, en: Patience of stone },
            score: 3,
            blood: 0,
          }
        - { id: last-word, name: { fr: Le dernier mot, en: The last word }, score: 2, blood: 2 }
      motivations:
        { fr: Apprendre le nom de tous ceux qui tombent., en: To learn the name of all who fall. }
      limitations: { fr: Refuse de frapper un dormeur., en: Will not strike a sleeper. }
      notes: *invented
      powers:
        - id: toll
          name: { fr: Coup de tocsin, en: Alarm stroke }
          kind: instant
          effort: 3
          damage: 2
          description:
            fr: Le marteau sonne, et les os de ses cibles avec lui. (Exemple de notre invention.)
            en: The hammer rings, and its targets’ bones with it. (An example of our own invention.)
        - id: momentum
          name: { fr: Élan du battant, en: Clapper’s swing }
          kind: instant
          effort: 1
          dice: 3
          description:
            fr: L’arme entraîne le bras pour le prochain coup. (Exemple de notre invention.)
            en: The weapon carries the arm into the next blow. (An example of our own invention.)
        - id: drone
          name: { fr: Bourdon, en: Drone }
          kind: maintained
          rolled: true
          effort: 2
          dice: 1
          description:
            fr: Une note grave règle les gestes du Porteur. (Exemple de notre invention.)
            en: A low note sets the pace of the bearer’s moves. (An example of our own invention.)
        - id: echo
          name: { fr: Écho, en: Echo }
          kind: permanent
          rolled: true
          description:
            fr: Un coup sur un mur révèle ce qui est creux derrière. (Exemple de notre invention.)
            en: A tap on a wall tells what is hollow behind it. (An example of our own invention.)
