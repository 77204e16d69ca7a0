document: Item
label: { fr: Armures, en: Armour }
entries:
  - key: furs
    type: d100Armour
    name: { fr: Fourrures, en: Furs }
    icon: fur-shirt
    system: { points: 1, covers: [rightLeg, leftLeg, abdomen, chest, rightArm, leftArm] }
  - key: gambeson
    type: d100Armour
    name: { fr: Gambison, en: Gambeson }
    icon: leather-vest
    system: { points: 2, covers: &coat [abdomen, chest, rightArm, leftArm] }
  - key: linothorax
    type: d100Armour
    name: { fr: Linothorax, en: Linothorax }
    icon: leather-armor
    system: { points: 3, covers: &torso [abdomen, chest] }
  - key: brigandine
    type: d100Armour
    name: { fr: Brigandine, en: Brigandine }
    icon: armor-vest
    system: { points: 4, covers: *torso }
  - key: hoplite-plate
    type: d100Armour
    name: { fr: Cuirasse d’hoplite, en: Hoplite plate }
    icon: abdominal-armor
    system: { points: 5, covers: *torso }
  - key: mail
    type: d100Armour
    name: { fr: Cotte de mailles, en: Mail }
    icon: chain-mail
    system: { points: 6, covers: *coat }
  - key: plated-mail
    type: d100Armour
    name: { fr: Mailles et plaques, en: Plated mail }
    icon: scale-mail
    system: { points: 7, covers: *coat }
  - key: full-plate
    type: d100Armour
    name: { fr: Harnois, en: Full plate }
    icon: breastplate
    system: { points: 8, covers: [rightLeg, leftLeg, abdomen, chest, rightArm, leftArm, head] }
  - key: helmet
    type: d100Armour
    name: { fr: Casque de bronze, en: Bronze helmet }
    icon: spartan-helmet
    system: { points: 5, covers: [head] }
  - key: greaves
    type: d100Armour
    name: { fr: Jambières de bronze, en: Bronze greaves }
    icon: greaves
    system: { points: 5, covers: [rightLeg, leftLeg] }
