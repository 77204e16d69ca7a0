document: Actor
label: { fr: Personnages prêts à jouer, en: Ready characters }
entries:
  - key: ragnar
    type: character
    name: { fr: Ragnar, en: Ragnar }
    icon: viking-head
    system:
      skills:
        { swordsman: 4, athlete: 3, brawler: 3, soldier: 2, boatman: 3, huntsman: 2, traveller: 2 }
      desires: { violence: 2, wealth: 1 }
      description:
        fr: Un passeur qui a perdu son bac aux dés, et gardé la hache.
        en: A ferryman who lost his ferry at dice, and kept the axe.
      motivations:
        - id: first
          score: 3
          text: { fr: Racheter son bac., en: To buy his ferry back. }
      usual:
        - { id: anyArm, aspects: [{ id: "item:strength", use: boost }] }
        - { id: defence, aspects: [{ id: "item:stubborn", use: boost }] }
        - { id: social, aspects: [{ id: "item:stubborn", use: boost }] }
        - { id: socialDefence, aspects: [{ id: "item:stubborn", use: boost }] }
    items:
      - weapons/heavy-axe
      - { from: weapons/dagger, system: { equipped: false } }
      - armour/leather-full
      - type: aspect
        key: strength
        name: { fr: Force de bûcheron, en: Woodcutter’s strength }
        icon: biceps
        system: { score: 3 }
      - type: aspect
        key: stubborn
        name: { fr: Ne recule jamais, en: Never backs down }
        icon: boot-stomp
        system: { score: 2 }
      - type: aspect
        name: { fr: Enfant du fleuve, en: Child of the river }
        icon: river
        system: { score: 2 }
      - type: aspect
        name: { fr: Instinct du joueur, en: Gambler’s instinct }
        icon: rolling-dices
        system: { score: 1 }
      - type: aspect
        name: { fr: Genou abîmé, en: Bad knee }
        icon: knee-cap
        system: { score: 2, flaw: true }

  - key: ysolde
    type: character
    name: { fr: Ysolde, en: Ysolde }
    icon: swordwoman
    system:
      skills:
        { swordsman: 4, bearer: 3, orator: 3, courtier: 3, schemer: 2, athlete: 2, townsman: 2 }
      desires: { power: 2, pleasure: 1 }
      description:
        fr: Maîtresse d’armes en disgrâce, depuis que son épée répond à sa place.
        en: A fencing teacher in disgrace, ever since her sword began to answer for her.
      motivations:
        - id: first
          score: 3
          text: { fr: Rouvrir sa salle d’armes., en: To reopen her fencing school. }
      usual:
        - { id: anyArm, aspects: [{ id: "item:fencing", use: boost }], powers: [white-heat] }
        - { id: defence, aspects: [{ id: "item:cool", use: boost }] }
        - { id: social, aspects: [{ id: "item:words", use: boost }] }
        - { id: socialDefence, aspects: [{ id: "item:cool", use: boost }] }
    items:
      - god-weapons/ember
      - armour/mail-partial
      - type: aspect
        key: fencing
        name: { fr: Vingt ans de salle d’armes, en: Twenty years of fencing }
        icon: crossed-swords
        system: { score: 3 }
      - type: aspect
        key: words
        name: { fr: Langue acérée, en: Sharp tongue }
        icon: conversation
        system: { score: 2 }
      - type: aspect
        key: cool
        name: { fr: Sang-froid, en: Cool head }
        icon: meditation
        system: { score: 2 }
      - type: aspect
        name: { fr: Orgueilleuse, en: Proud }
        icon: queen-crown
        system: { score: 2, flaw: true }

  - key: odon
    type: character
    name: { fr: Odon, en: Odon }
    icon: monk-face
    system:
      skills:
        {
          physician: 4,
          scholar: 4,
          bearer: 2,
          swordsman: 2,
          orator: 2,
          artisan: 3,
          administrator: 2,
        }
      desires: { knowledge: 3 }
      description:
        fr: Un chirurgien des armées, qui a trouvé son marteau sous une cloche fendue.
        en: An army surgeon, who found his hammer under a cracked bell.
      motivations:
        - id: first
          score: 3
          text:
            {
              fr: Sauver plus de gens que son arme n’en abat.,
              en: To save more people than his weapon fells.,
            }
      usual:
        - { id: anyArm, aspects: [{ id: "item:hands", use: boost }] }
        - { id: defence, aspects: [{ id: "item:seasoned", use: boost }] }
        - { id: social, aspects: [{ id: "item:words", use: boost }] }
        - { id: socialDefence, aspects: [{ id: "item:seasoned", use: boost }] }
    items:
      - god-weapons/knell
      - armour/scale-partial
      - type: aspect
        key: hands
        name: { fr: Mains sûres, en: Steady hands }
        icon: hand-bandage
        system: { score: 3 }
      - type: aspect
        key: words
        name: { fr: A tout lu, en: Has read everything }
        icon: open-book
        system: { score: 2 }
      - type: aspect
        key: seasoned
        name: { fr: En a vu d’autres, en: Has seen worse }
        icon: tombstone
        system: { score: 2 }
      - type: aspect
        name: { fr: Vue basse, en: Short-sighted }
        icon: blindfold
        system: { score: 1, flaw: true }

  - key: maeve
    type: character
    name: { fr: Maëve, en: Maëve }
    icon: archer
    system:
      skills:
        { marksman: 4, scout: 4, huntsman: 3, thief: 3, swordsman: 2, athlete: 3, wanderer: 2 }
      desires: { wealth: 2, pleasure: 1 }
      description:
        fr: Une braconnière qui guide les voyageurs, de préférence loin des gardes-chasse.
        en: A poacher who guides travellers, well away from gamekeepers.
      motivations:
        - id: first
          score: 3
          text: { fr: Voir la mer., en: To see the sea. }
      usual:
        - { id: anyArm, aspects: [{ id: "item:eye", use: boost }] }
        - { id: defence, aspects: [{ id: "item:tread", use: boost }] }
        - { id: social, aspects: [{ id: "item:eye", use: boost }] }
        - { id: socialDefence, aspects: [{ id: "item:eye", use: boost }] }
    items:
      - weapons/long-bow
      - weapons/dagger
      - armour/leather-partial
      - type: aspect
        key: eye
        name: { fr: Œil de faucon, en: Hawk’s eye }
        icon: eagle-head
        system: { score: 3 }
      - type: aspect
        key: tread
        name: { fr: Pas de loup, en: Soft tread }
        icon: footprint
        system: { score: 3 }
      - type: aspect
        name: { fr: Dort n’importe où, en: Sleeps anywhere }
        icon: campfire
        system: { score: 1 }
      - type: aspect
        name: { fr: Tête mise à prix, en: A price on her head }
        icon: wanted-reward
        system: { score: 2, flaw: true }
