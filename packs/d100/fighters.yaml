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
      training:
        {
          unarmed: 20,
          evade: 17,
          brawn: 29,
          endurance: 34,
          willpower: 25,
          athletics: 23,
          firstAid: 24,
        }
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
        {
          unarmed: 28,
          evade: 31,
          brawn: 9,
          endurance: 18,
          willpower: 26,
          athletics: 33,
          acrobatics: 28,
          firstAid: 9,
        }
      styles:
        [
          {
            id: main,
            name: { fr: Lame des toits, en: Rooftop blade },
            training: 38,
            assassination: true,
          },
        ]
      notes:
        fr: <p>Il préfère les combats dont l’autre n’a pas été prévenu.</p>
        en: <p>He prefers fights that the other side was not told about.</p>
    items:
      - weapons/broadsword
      - { from: weapons/dagger, system: { hand: stowed } }
      - { from: weapons/bow, system: { hand: stowed } }
      - armour/gambeson
