# The people of scenario.yaml, all of our invention.
document: Actor
label: { fr: "Scénario : les rôles", en: "Scenario: the cast" }
hidden: true
entries:
  - key: linnet
    type: figurant
    name: { fr: Linotte, en: Linnet }
    icon: bindle
    token: { actorLink: true, disposition: 1 }
    system:
      value: 1
      speciality: { fr: Trouver l’eau, en: Finding water }
      extra: { fr: Dire ce qu’il ne faut pas, en: Saying the wrong thing }
      description:
        fr: Seize ans, sourcière, insolente quand elle a peur. Elle est très insolente.
        en: Sixteen, a dowser, insolent when she is afraid. She is very insolent.

  - key: provost
    type: figurant
    name: { fr: Prévôt Gaubert, en: Provost Gaubert }
    icon: scales
    token: { actorLink: true }
    system:
      value: 3
      social: { menace: 2 }
      speciality: { fr: Parler au nom de tous, en: Speaking for everyone }
      extra: { fr: Rappeler qui est étranger, en: Pointing out the strangers }
      description:
        fr: Il a sauvé son bourg une fois, et ne dort plus depuis.
        en: He saved his town once, and has not slept since.

  - key: villager
    type: figurant
    name: { fr: Villageois, en: Villager }
    icon: farmer
    system:
      value: 1
      social: { menace: 1 }
      speciality: { fr: Huer, en: Jeering }
      extra: { fr: Montrer son enfant, en: Holding up a child }
      description:
        fr: Pas méchant. Il a soif.
        en: Not wicked. Thirsty.

  - key: brisque
    type: figurant
    name: { fr: Brisque, en: Brisque }
    icon: bandit
    token: { actorLink: true }
    system:
      value: 4
      speciality: { fr: Mener bêtes et gens, en: Driving beasts and men }
      extra: { fr: Coup de chaîne aux jambes, en: A chain across the legs }
      description:
        fr: Chef des muletiers. Il a creusé les trente et une tombes de Bassefont.
        en: Chief of the muleteers. He dug the thirty-one graves of Bassefont.
    items: [weapons/chain, armour/leather-full]

  - key: muleteer
    type: figurant
    name: { fr: Muletier, en: Muleteer }
    icon: hood
    system:
      value: 2
      attack: { rank: speciality }
      speciality: { fr: Coup de masse, en: Mace blow }
      extra: { fr: Pousser dans la pente, en: A shove downhill }
      description:
        fr: Vend l’eau à ceux qui la lui ont refusée.
        en: Sells water to those who refused him it.
    items: [weapons/mace, armour/leather-partial]

  - key: lookout
    type: figurant
    name: { fr: Guetteur, en: Lookout }
    icon: bowman
    system:
      value: 2
      attack: { rank: speciality }
      speciality: { fr: Tirer d’en haut, en: Shooting from above }
      extra: { fr: Détaler, en: Bolting }
      description:
        fr: Il avait cinq ans, l’été de la vanne.
        en: He was five, the summer of the sluice.
    items: [weapons/short-bow]

  - key: eddy
    type: figurant
    name: { fr: Remous, en: Eddy }
    icon: wave-crest
    system:
      value: 2
      attack: { rank: speciality }
      unarmed: { menace: 3 }
      speciality: { fr: Entrer par la bouche, en: Getting in by the mouth }
      extra: { fr: Faucher les jambes, en: Sweeping the legs }
      description:
        fr: Trois muids d’eau qui tiennent debout, avec un peu le visage d’Anselme.
        en: Three hogsheads of water standing upright, with something of Anselme’s face.

  - key: orsane
    type: figurant
    name: { fr: Orsane, en: Orsane }
    icon: hooded-figure
    token: { actorLink: true }
    system:
      value: 4
      attack: { rank: speciality }
      social: { menace: 1 }
      speciality: { fr: Douze ans de rancune, en: A twelve-year grudge }
      extra: { fr: Lever l’averse, en: Raising the downpour }
      description:
        fr: La Porte-Pluie. Les lèvres fendues, la voix douce ; personne ne l’a jamais vue boire.
        en: The Rainbringer. Cracked lips and a gentle voice; no one has ever seen her drink.
    items: [scenario-cast/drouth]

  - key: drouth
    type: godWeapon
    name: { fr: Pépie, en: Drouth }
    icon: trident
    system:
      shape: { fr: Foëne à trois dents, en: Three-tined eel spear }
      material: { fr: Fer toujours embué, en: Iron that is always misted }
      experience: 50
      menace: 3
      cover: 2
      rupture: 1
      combatDice: 1
      skillDice: 1
      skills: [entertainer]
      desires: { knowledge: 1, pleasure: 3, power: 4, wealth: 1, violence: 1 }
      motivations:
        - id: thanks
          text: { fr: Qu’on la remercie à genoux., en: To be thanked on bended knee. }
          score: 3
        - id: sea
          text: { fr: Goûter la mer., en: To taste the sea. }
          score: 2
      limitations:
        fr: Ne crée pas une goutte. Elle ne rend que ce qu’elle a bu.
        en: Makes not one drop. It gives back only what it has drunk.
      notes:
        fr: "<p>Cette arme et ses pouvoirs sont de notre invention : ils ne viennent pas du livre.</p>"
        en: "<p>This weapon and its powers are our own invention: they are not from the book.</p>"
    items:
      - type: aspect
        name: { fr: Une rivière dans le ventre, en: A river in its belly }
        icon: river
        system: { score: 3, blood: 1 }
      - type: aspect
        name: { fr: Cabotine, en: Plays to the gallery }
        icon: scroll-unfurled
        system: { score: 2 }
      - type: power
        name: { fr: Rendre gorge, en: Disgorge }
        icon: wave-crest
        system:
          kind: instant
          category: major
          rank: 3
          rolled: true
          effort: 2
          damage: 3
          description:
            fr: L’eau jaillit dans la poitrine de la cible.
            en: Water wells up in the target’s chest.
      - type: power
        name: { fr: Manteau d’averse, en: Cloak of rain }
        icon: raining
        system:
          kind: maintained
          effort: 1
          description:
            fr: Un rideau de pluie tourne autour du Porteur.
            en: A curtain of rain turns about the bearer.
          effects:
            - { id: veil, kind: cover, value: 1 }
      - type: power
        name: { fr: Boire, en: Drink }
        icon: water-drop
        system:
          kind: permanent
          description:
            fr: Plantée dans l’eau, l’arme l’avale et la garde.
            en: Planted in water, the weapon swallows it and keeps it.
