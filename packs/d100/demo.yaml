# The end of a round. Ismène is at the top of her art, and her raider has no action point left to parry with.
scene: { fr: Le gué, en: The ford }
cells: [16, 9]
journal: [manoeuvres/manoeuvres]
mode: d100
round: 2
turn: ismene
tokens:
  - key: corvin
    actor: fighters/corvin
    side: party
    cell: [3, 2]
    initiative: 19
    spent: 3
    target: raider2
  - key: ismene
    actor: fighters/ismene
    side: party
    cell: [4, 4]
    initiative: 15
    spent: 1
    target: raider1
    system:
      styles: [{ id: main, name: { fr: Phalange, en: Phalanx }, training: 68 }]
  - key: centaur
    actor: opponents/centaur
    cell: [7, 4]
    initiative: 14
    spent: 2
    target: ismene
  - key: raider1
    actor: opponents/raider
    name: { fr: Pillard 1, en: Raider 1 }
    cell: [5, 4]
    initiative: 12
    spent: 2
    target: ismene
  - key: raider2
    actor: opponents/raider
    name: { fr: Pillard 2, en: Raider 2 }
    cell: [4, 2]
    initiative: 11
    spent: 2
    target: corvin
