# Our inventions, to show all that a power can do.
document: Item
label: { fr: Pouvoirs d’exemple (de notre invention), en: Example powers (our own inventions) }
entries:
  - key: flame
    type: power
    name: { fr: Langue de feu, en: Tongue of fire }
    icon: fire-ray
    system:
      kind: instant
      category: major
      rank: 3
      rolled: true
      effort: 2
      damage: 4
      description:
        fr: Une flamme jaillit de la pointe vers la cible.
        en: A flame leaps from the point to the target.
      augmentations:
        - id: fierce
          name: { fr: Plus ardente, en: Fiercer }
          cost: 1
          kind: damage
          value: 2
        - id: dazzle
          name: { fr: Aveuglante, en: Dazzling }
          cost: 1
          kind: test
          value: -1
          skill: scout
        - id: blaze
          name: { fr: Le décor prend feu, en: The place catches fire }
          cost: 2
          kind: note

  - key: white-heat
    type: power
    name: { fr: Chauffée à blanc, en: White heat }
    icon: shining-sword
    system:
      kind: maintained
      effort: 1
      dice: 2
      description:
        fr: La lame rougeoie, et nul n’ose la parer franchement.
        en: The blade glows, and no one dares to parry it squarely.
      effects:
        - { id: edge, kind: menace, value: 1 }

  - key: hearth
    type: power
    name: { fr: Chaleur du foyer, en: Hearth warmth }
    icon: campfire
    system:
      kind: permanent
      description:
        fr: Le Porteur ne souffre jamais du froid.
        en: The bearer never feels the cold.
      effects:
        - { id: road, kind: skill, value: 1, skill: traveller }

  - key: flare
    type: power
    name: { fr: Flambée, en: Flare-up }
    icon: sprint
    system:
      kind: maintained
      category: superior
      effort: 3
      uses: 1
      per: day
      prerequisite: { fr: Chauffée à blanc, en: White heat }
      description:
        fr: Le sang du Porteur bout, et le monde ralentit.
        en: The bearer’s blood boils, and the world slows down.
      effects:
        - { id: first, kind: initiative, value: 3 }
        - { id: more, kind: actions, value: 1 }

  - key: rekindle
    type: power
    name: { fr: Tison, en: Firebrand }
    icon: burning-embers
    system:
      kind: instant
      uses: 1
      per: scene
      description:
        fr: Une braise se rallume dans la poitrine du Porteur.
        en: An ember rekindles in the bearer’s chest.
      effects:
        - { id: breath, kind: effort, value: 4 }

  - key: toll
    type: power
    name: { fr: Coup de tocsin, en: Alarm stroke }
    icon: ringing-bell
    system:
      kind: instant
      category: major
      effort: 3
      damage: 2
      description:
        fr: "Le marteau sonne, et les os de ses cibles avec lui : qui échoue tombe à genoux."
        en: "The hammer rings, and its targets’ bones with it: whoever fails drops to their knees."
      effects:
        - { id: stand, kind: test, value: -1, skill: athlete }

  - key: momentum
    type: power
    name: { fr: Élan du battant, en: Clapper’s swing }
    icon: hammer-drop
    system:
      kind: instant
      effort: 1
      dice: 3
      description:
        fr: L’arme entraîne le bras pour le prochain coup.
        en: The weapon carries the arm into the next blow.

  - key: drone
    type: power
    name: { fr: Bourdon, en: Drone }
    icon: sound-waves
    system:
      kind: maintained
      rank: 3
      rolled: true
      effort: 2
      dice: 1
      description:
        fr: Une note grave règle les gestes du Porteur.
        en: A low note sets the pace of the bearer’s moves.
      effects:
        - { id: guard, kind: cover, value: 1 }
      augmentations:
        - id: bronze
          name: { fr: Peau de bronze, en: Skin of bronze }
          cost: 2
          kind: rupture
          value: 1

  - key: echo
    type: power
    name: { fr: Écho, en: Echo }
    icon: echo-ripples
    system:
      kind: permanent
      rolled: true
      description:
        fr: Un coup sur un mur révèle ce qui est creux derrière.
        en: A tap on a wall tells what is hollow behind it.

  - key: vigil
    type: power
    name: { fr: Veillée, en: Vigil }
    icon: candle-light
    system:
      kind: instant
      category: major
      rolled: true
      effort: 2
      uses: 2
      per: day
      description:
        fr: Un tintement très doux apaise ceux que le Porteur désigne.
        en: The softest chime soothes those whom the bearer points out.
      effects:
        - { id: calm, kind: tension, value: 2, onTargets: true }
      augmentations:
        - id: mend
          name: { fr: Les plaies aussi, en: Wounds too }
          cost: 2
          kind: weakness
          value: 1
          onTargets: true
