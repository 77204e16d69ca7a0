document: Item
label: { fr: Armures, en: Armour }
entries:
  - key: leather-partial
    type: armour
    name: { fr: Gilet de cuir, en: Leather jerkin }
    icon: leather-vest
    system:
      protection: 1
      notes:
        fr: <p>Armure partielle, qui passe pour un vêtement.</p>
        en: <p>Partial armour that passes for clothing.</p>

  - key: leather-full
    type: armour
    name: { fr: Armure de cuir, en: Leather armour }
    icon: leather-armor
    system:
      protection: 1
      notes:
        fr: <p>Armure complète, légère et silencieuse.</p>
        en: <p>Full armour, light and quiet.</p>

  - key: scale-partial
    type: armour
    name: { fr: Corselet d’écailles, en: Scale corslet }
    icon: armor-vest
    system:
      protection: 2
      notes:
        fr: "<p>Armure partielle : des lamelles cousues sur le torse.</p>"
        en: "<p>Partial armour: small plates sewn over the chest.</p>"

  - key: scale-full
    type: armour
    name: { fr: Armure d’écailles, en: Scale armour }
    icon: scale-mail
    system:
      protection: 3
      notes:
        fr: <p>Armure complète, qui cliquette à chaque pas.</p>
        en: <p>Full armour that clinks at every step.</p>

  - key: mail-partial
    type: armour
    name: { fr: Chemise de mailles, en: Mail shirt }
    icon: mail-shirt
    system:
      protection: 2
      notes:
        fr: <p>Armure partielle, qui se porte sous un manteau.</p>
        en: <p>Partial armour, worn under a cloak.</p>

  - key: mail-full
    type: armour
    name: { fr: Haubert de mailles, en: Mail hauberk }
    icon: chain-mail
    system:
      protection: 3
      notes:
        fr: <p>Armure complète, de la coiffe aux genoux.</p>
        en: <p>Full armour, from coif to knees.</p>

  - key: plate-partial
    type: armour
    name: { fr: Cuirasse de plaques, en: Breastplate }
    icon: breastplate
    system:
      protection: 3
      notes:
        fr: "<p>Armure partielle : le buste est en acier, le reste se débrouille.</p>"
        en: "<p>Partial armour: steel for the chest, luck for the rest.</p>"

  - key: plate-full
    type: armour
    name: { fr: Armure de plaques, en: Plate armour }
    icon: layered-armor
    system:
      protection: 4
      notes:
        fr: <p>Armure complète, qui ne s’enfile pas sans aide.</p>
        en: <p>Full armour that no one puts on unaided.</p>
