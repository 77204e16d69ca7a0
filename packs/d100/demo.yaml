scene: { fr: Le gué, en: The ford }
journal: [manoeuvres/manoeuvres]
tokens:
  - { actor: fighters/ismene, cell: [1, 1] }
  - { actor: fighters/corvin, cell: [1, 3] }
  - { actor: opponents/raider, cell: [3, 1], name: { fr: Pillard 1, en: Raider 1 } }
  - { actor: opponents/raider, cell: [3, 3], name: { fr: Pillard 2, en: Raider 2 } }
  - { actor: opponents/centaur, cell: [5, 2] }
