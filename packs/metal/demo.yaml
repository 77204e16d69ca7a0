# The end of a passe. Ysolde has held back her actions, her guard is nearly down, and one more die has the exal tested.
scene: { fr: La porte du péage, en: The toll gate }
cells: [16, 9]
flags: { exal: { dice: 4 } }
journal: [rules/rules]
mode: physical
round: 3
turn: ysolde
tokens:
  - key: ragnar
    actor: characters/ragnar
    side: party
    cell: [3, 2]
    initiative: 7
    spent: 2
    target: guard2
  - key: ysolde
    actor: characters/ysolde
    side: party
    cell: [4, 4]
    initiative: 7
    bought: 1
    target: guard1
  - key: captain
    actor: figurants/captain
    cell: [7, 4]
    initiative: 5
    spent: 2
    target: ysolde
  - key: guard1
    actor: figurants/guard
    name: { fr: Garde 1, en: Guard 1 }
    cell: [5, 4]
    initiative: 3
    spent: 2
    target: ysolde
    system: { ticked: 19 }
  - key: guard2
    actor: figurants/guard
    name: { fr: Garde 2, en: Guard 2 }
    cell: [4, 2]
    initiative: 3
    spent: 2
    target: ragnar
    system: { ticked: 13 }
  - key: guard3
    actor: figurants/guard
    name: { fr: Garde 3, en: Guard 3 }
    cell: [3, 5]
    initiative: 3
    spent: 2
    target: ysolde
    system: { ticked: 5 }
