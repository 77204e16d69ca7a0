# Our inventions. Their powers keep the ids by which macros name them.
document: Actor
label: { fr: Armes-Dieux d’exemple, en: Example god-weapons }
entries:
  - key: ember
    type: godWeapon
    name: { fr: Braise, en: Ember }
    icon: shining-sword
    system:
      shape: { fr: Épée longue, en: Long sword }
      material: { fr: Acier rouge, en: Red steel }
      experience: 60
      menace: 3
      cover: 2
      rupture: 1
      combatDice: 1
      skillDice: 1
      skills: [orator]
      desires: { knowledge: 1, pleasure: 2, power: 3, wealth: 1, violence: 4 }
      motivations:
        - id: duel
          text: { fr: Croiser le fer avec une lame célèbre., en: To cross a famous blade. }
          score: 3
        - id: song
          text: { fr: Entendre chanter son nom., en: To hear its name sung. }
          score: 1
      limitations: { fr: Boude sous la pluie., en: Sulks in the rain. }
      notes: &invented
        fr: "<p>Cette arme et ses pouvoirs sont des exemples de notre invention : ils ne viennent pas du livre.</p>"
        en: "<p>This weapon and its powers are examples of our own invention: they are not from the book.</p>"
    items:
      - type: aspect
        name: { fr: Soif de duels, en: Thirst for duels }
        icon: scroll-unfurled
        system: { score: 3, blood: 1 }
      - type: aspect
        name: { fr: Mémoire des forges, en: Memory of the forges }
        icon: scroll-unfurled
        system: { score: 2 }
      - { from: powers/flame, id: flame }
      - { from: powers/white-heat, id: white-heat }
      - { from: powers/flare, id: flare }
      - { from: powers/rekindle, id: rekindle }
      - { from: powers/hearth, id: hearth }

  - key: knell
    type: godWeapon
    name: { fr: Glas, en: Knell }
    icon: thor-hammer
    system:
      shape: { fr: Marteau de guerre, en: War hammer }
      material: { fr: Bronze de cloche, en: Bell bronze }
      experience: 40
      menace: 2
      cover: 2
      rupture: 2
      skillDice: 2
      skills: [physician, scholar]
      desires: { knowledge: 4, pleasure: 1, power: 2, wealth: 1, violence: 2 }
      motivations:
        - id: names
          text:
            {
              fr: Apprendre le nom de tous ceux qui tombent.,
              en: To learn the name of all who fall.,
            }
          score: 3
        - id: belfry
          text: { fr: Retrouver son clocher., en: To find its belfry again. }
          score: 2
      limitations: { fr: Refuse de frapper un dormeur., en: Will not strike a sleeper. }
      notes: *invented
    items:
      - type: aspect
        name: { fr: Patience de la pierre, en: Patience of stone }
        icon: scroll-unfurled
        system: { score: 3 }
      - type: aspect
        name: { fr: Le dernier mot, en: The last word }
        icon: scroll-unfurled
        system: { score: 2, blood: 2 }
      - { from: powers/toll, id: toll }
      - { from: powers/momentum, id: momentum }
      - { from: powers/drone, id: drone }
      - { from: powers/vigil, id: vigil }
      - { from: powers/echo, id: echo }
