document: Actor
label: { fr: Adversaires, en: Opponents }
hidden: true
entries:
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
        - {
            id: rightHind,
            part: rightLeg,
            name: { fr: Postérieur droit, en: Right hind leg },
            upTo: 3,
            natural: 1,
          }
        - {
            id: leftHind,
            part: leftLeg,
            name: { fr: Postérieur gauche, en: Left hind leg },
            upTo: 6,
            natural: 1,
          }
        - {
            id: hindquarters,
            part: abdomen,
            name: { fr: Croupe, en: Hindquarters },
            upTo: 8,
            bonus: 1,
            natural: 1,
          }
        - {
            id: forequarters,
            part: abdomen,
            name: { fr: Poitrail, en: Forequarters },
            upTo: 10,
            bonus: 2,
            natural: 1,
          }
        - {
            id: rightFore,
            part: rightLeg,
            name: { fr: Antérieur droit, en: Right foreleg },
            upTo: 12,
            natural: 1,
          }
        - {
            id: leftFore,
            part: leftLeg,
            name: { fr: Antérieur gauche, en: Left foreleg },
            upTo: 14,
            natural: 1,
          }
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
          {
            damage: 1d6,
            size: large,
            reach: medium,
            armourPoints: 0,
            hitPoints: 0,
            traits: [natural, bludgeoning],
          }
