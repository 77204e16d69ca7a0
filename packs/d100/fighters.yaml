document: Actor
label: { fr: Combattants prêts à jouer, en: Ready fighters }
entries:
  - key: ismene
    type: fighter
    name: { fr: Ismène, en: Ismene }
    icon: spartan
    token: { actorLink: true }
    system:
      characteristics: { str: 13, con: 13, siz: 13, dex: 14, int: 12, pow: 10, cha: 11 }
      training: { unarmed: 20, evade: 17, brawn: 29, endurance: 34, willpower: 25, athletics: 23, firstAid: 24 }
      styles: [{ id: main, name: { fr: Phalange, en: Phalanx }, training: 43 }]
      notes:
        fr: <p>Vingt ans au premier rang, et toujours le même bouclier.</p>
        en: <p>Twenty years in the front rank, and still the same shield.</p>
    items:
      - weapons/shortspear
      - weapons/aspis
      - { from: weapons/shortsword, system: { hand: stowed } }
      - armour/linothorax
      - armour/helmet

  - key: corvin
    type: fighter
    name: { fr: Corvin, en: Corvin }
    icon: hooded-assassin
    token: { actorLink: true }
    system:
      characteristics: { str: 10, con: 11, siz: 11, dex: 17, int: 14, pow: 12, cha: 9 }
      training:
        { unarmed: 28, evade: 31, brawn: 9, endurance: 18, willpower: 26, athletics: 33, acrobatics: 28, firstAid: 9 }
      styles: [{ id: main, name: { fr: Lame des toits, en: Rooftop blade }, training: 38, assassination: true }]
      notes:
        fr: <p>Il préfère les combats dont l’autre n’a pas été prévenu.</p>
        en: <p>He prefers fights that the other side was not told about.</p>
    items:
      - weapons/broadsword
      - { from: weapons/dagger, system: { hand: stowed } }
      - { from: weapons/bow, system: { hand: stowed } }
      - armour/gambeson

  - key: raider
    type: fighter
    name: { fr: Pillard, en: Raider }
    icon: brutal-helm
    system:
      characteristics: { str: 12, con: 11, siz: 13, dex: 11, int: 10, pow: 9, cha: 8 }
      training: { unarmed: 22, evade: 18, brawn: 20, endurance: 28, willpower: 17, athletics: 17 }
      styles: [{ id: main, name: { fr: Razzia, en: Raiding }, training: 37 }]
    items: [weapons/battleaxe, weapons/buckler, armour/furs]

  - key: net-fighter
    type: fighter
    name: { fr: Rétiaire, en: Net fighter }
    icon: trident
    system:
      characteristics: { str: 12, con: 12, siz: 12, dex: 15, int: 11, pow: 11, cha: 14 }
      training: { unarmed: 33, evade: 35, brawn: 26, endurance: 26, willpower: 23, athletics: 28 }
      styles: [{ id: main, name: { fr: Arène, en: Arena }, training: 38, daredevil: true }]
    items:
      - weapons/trident
      - { from: weapons/net, system: { hand: left } }

  - key: centaur
    type: fighter
    name: { fr: Centaure, en: Centaur }
    icon: centaur
    system:
      characteristics: { str: 17, con: 12, siz: 24, dex: 11, int: 11, pow: 10, cha: 9 }
      training: { unarmed: 27, evade: 13, brawn: 24, endurance: 31, willpower: 25, athletics: 37 }
      styles: [{ id: main, name: { fr: Harde, en: Herd }, training: 37 }]
      locations:
        - { id: rightHind, part: rightLeg, name: { fr: Postérieur droit, en: Right hind leg }, upTo: 3, natural: 1 }
        - { id: leftHind, part: leftLeg, name: { fr: Postérieur gauche, en: Left hind leg }, upTo: 6, natural: 1 }
        - { id: hindquarters, part: abdomen, name: { fr: Croupe, en: Hindquarters }, upTo: 8, bonus: 1, natural: 1 }
        - { id: forequarters, part: abdomen, name: { fr: Poitrail, en: Forequarters }, upTo: 10, bonus: 2, natural: 1 }
        - { id: rightFore, part: rightLeg, name: { fr: Antérieur droit, en: Right foreleg }, upTo: 12, natural: 1 }
        - { id: leftFore, part: leftLeg, name: { fr: Antérieur gauche, en: Left foreleg }, upTo: 14, natural: 1 }
        - { id: chest, part: chest, upTo: 16, bonus: 1 }
        - { id: rightArm, part: rightArm, upTo: 17, bonus: -2 }
        - { id: leftArm, part: leftArm, upTo: 18, bonus: -2 }
        - { id: head, part: head, upTo: 20, bonus: -1 }
    items:
      - weapons/great-club
      - type: d100Weapon
        name: { fr: Sabots, en: Hooves }
        icon: hoof
        system:
          { damage: 1d6, size: large, reach: medium, armourPoints: 0, hitPoints: 0, traits: [natural, bludgeoning] }
