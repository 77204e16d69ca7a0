document: Item
label: { fr: Armes et boucliers, en: Weapons and shields }
entries:
  - key: dagger
    type: d100Weapon
    name: { fr: Dague, en: Dagger }
    icon: plain-dagger
    system:
      {
        damage: 1d4+1,
        size: small,
        reach: short,
        armourPoints: 6,
        hitPoints: 8,
        traits: [cutting, impaling],
      }
  - key: shortsword
    type: d100Weapon
    name: { fr: Épée courte, en: Shortsword }
    icon: gladius
    system:
      {
        damage: 1d6,
        size: medium,
        reach: short,
        armourPoints: 6,
        hitPoints: 8,
        traits: [cutting, impaling],
      }
  - key: broadsword
    type: d100Weapon
    name: { fr: Épée large, en: Broadsword }
    icon: broadsword
    system:
      {
        damage: 1d8,
        size: medium,
        reach: medium,
        armourPoints: 6,
        hitPoints: 10,
        traits: [cutting, impaling],
      }
  - key: battleaxe
    type: d100Weapon
    name: { fr: Hache de bataille, en: Battleaxe }
    icon: sharp-axe
    system:
      {
        damage: 1d6+1,
        size: medium,
        reach: medium,
        armourPoints: 4,
        hitPoints: 8,
        traits: [cutting],
      }
  - key: battleaxe-two-handed
    type: d100Weapon
    name: { fr: Hache de bataille (deux mains), en: Battleaxe (two hands) }
    icon: sharp-axe
    system:
      {
        damage: 1d8+1,
        size: large,
        reach: medium,
        armourPoints: 4,
        hitPoints: 8,
        traits: [cutting, twoHanded],
      }
  - key: mace
    type: d100Weapon
    name: { fr: Masse, en: Mace }
    icon: flanged-mace
    system:
      {
        damage: 1d8,
        size: medium,
        reach: short,
        armourPoints: 6,
        hitPoints: 6,
        traits: [bludgeoning],
      }
  - key: shortspear
    type: d100Weapon
    name: { fr: Lance courte, en: Shortspear }
    icon: stone-spear
    system:
      {
        damage: 1d8+1,
        size: medium,
        reach: long,
        armourPoints: 4,
        hitPoints: 5,
        traits: [impaling],
      }
  - key: trident
    type: d100Weapon
    name: { fr: Trident, en: Trident }
    icon: trident
    system:
      {
        damage: 1d8,
        size: medium,
        reach: long,
        armourPoints: 4,
        hitPoints: 10,
        traits: [impaling, barbed],
      }
  - key: net
    type: d100Weapon
    name: { fr: Filet, en: Net }
    icon: fishing-net
    system:
      {
        damage: 1d4,
        size: small,
        reach: long,
        armourPoints: 2,
        hitPoints: 20,
        traits: [entangling],
      }
  - key: whip
    type: d100Weapon
    name: { fr: Fouet, en: Whip }
    icon: whip
    system:
      {
        damage: 1d3,
        size: medium,
        reach: veryLong,
        armourPoints: 2,
        hitPoints: 8,
        traits: [entangling],
      }
  - key: longspear
    type: d100Weapon
    name: { fr: Lance longue, en: Longspear }
    icon: spears
    system:
      {
        damage: 1d10+1,
        size: large,
        reach: veryLong,
        armourPoints: 4,
        hitPoints: 10,
        traits: [impaling, twoHanded],
      }
  - key: halberd
    type: d100Weapon
    name: { fr: Hallebarde, en: Halberd }
    icon: halberd
    system:
      {
        damage: 1d8+2,
        size: large,
        reach: veryLong,
        armourPoints: 4,
        hitPoints: 10,
        traits: [impaling, entangling, twoHanded],
      }
  - key: great-club
    type: d100Weapon
    name: { fr: Grande massue, en: Great club }
    icon: wood-club
    system:
      {
        damage: 2d6,
        size: huge,
        reach: long,
        armourPoints: 4,
        hitPoints: 10,
        traits: [bludgeoning, twoHanded],
      }
  - key: great-axe
    type: d100Weapon
    name: { fr: Grande hache, en: Great axe }
    icon: battle-axe
    system:
      {
        damage: 2d6+2,
        size: huge,
        reach: long,
        armourPoints: 4,
        hitPoints: 10,
        traits: [cutting, twoHanded],
      }
  - key: greatsword
    type: d100Weapon
    name: { fr: Espadon, en: Greatsword }
    icon: two-handed-sword
    system:
      {
        damage: 2d8,
        size: huge,
        reach: long,
        armourPoints: 6,
        hitPoints: 12,
        traits: [cutting, impaling, twoHanded],
      }
  - key: buckler
    type: d100Weapon
    name: { fr: Rondache, en: Buckler }
    icon: round-shield
    system:
      {
        damage: 1d3,
        size: medium,
        reach: short,
        armourPoints: 6,
        hitPoints: 9,
        traits: [shield, bludgeoning],
        hand: left,
      }
  - key: heater
    type: d100Weapon
    name: { fr: Écu, en: Heater shield }
    icon: shield
    system:
      {
        damage: 1d4,
        size: large,
        reach: short,
        armourPoints: 6,
        hitPoints: 12,
        traits: [shield, bludgeoning],
        hand: left,
      }
  - key: kite
    type: d100Weapon
    name: { fr: Bouclier en amande, en: Kite shield }
    icon: templar-shield
    system:
      {
        damage: 1d4,
        size: huge,
        reach: short,
        armourPoints: 4,
        hitPoints: 15,
        traits: [shield, bludgeoning],
        hand: left,
      }
  - key: aspis
    type: d100Weapon
    name: { fr: Aspis, en: Aspis }
    icon: viking-shield
    system:
      {
        damage: 1d4,
        size: huge,
        reach: short,
        armourPoints: 6,
        hitPoints: 15,
        traits: [shield, bludgeoning],
        hand: left,
      }
  - key: bow
    type: d100Weapon
    name: { fr: Arc, en: Bow }
    icon: bow-arrow
    system:
      damage: 1d8
      size: large
      missileSize: small
      armourPoints: 4
      hitPoints: 4
      load: 1
      range: 15/100/200
      traits: [ranged, impaling, twoHanded]
  - key: javelin
    type: d100Weapon
    name: { fr: Javelot, en: Javelin }
    icon: thrown-spear
    system:
      damage: 1d8+1
      size: huge
      missileSize: medium
      armourPoints: 3
      hitPoints: 8
      load: 0
      range: 10/20/50
      traits: [ranged, thrown, impaling]
  - key: sling
    type: d100Weapon
    name: { fr: Fronde, en: Sling }
    icon: sling
    system:
      damage: 1d8
      size: large
      missileSize: small
      armourPoints: 1
      hitPoints: 2
      load: 2
      range: 10/150/300
      traits: [ranged, bludgeoning, noModifier]
  - key: heavy-crossbow
    type: d100Weapon
    name: { fr: Arbalète lourde, en: Heavy crossbow }
    icon: crossbow
    system:
      damage: 1d10
      size: huge
      missileSize: small
      armourPoints: 4
      hitPoints: 8
      load: 4
      range: 20/150/300
      traits: [ranged, impaling, twoHanded, noModifier]
