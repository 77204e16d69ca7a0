scene: { fr: La porte du péage, en: The toll gate }
journal: [rules/rules]
tokens:
  - { actor: characters/ragnar, cell: [1, 1] }
  - { actor: characters/ysolde, cell: [1, 3] }
  - { actor: figurants/guard, cell: [3, 1], name: { fr: Garde 1, en: Guard 1 } }
  - { actor: figurants/guard, cell: [3, 2], name: { fr: Garde 2, en: Guard 2 } }
  - { actor: figurants/guard, cell: [3, 3], name: { fr: Garde 3, en: Guard 3 } }
  - { actor: figurants/captain, cell: [5, 2] }
