# Each family's figures come from the rules. The models within a family, and their skills, are ours.
document: Item
label: { fr: Armes, en: Weapons }
entries:
  - key: light-crossbow
    type: weapon
    name: { fr: Arbalète légère, en: Light crossbow }
    icon: crossbow
    system:
      skill: marksman
      projectile: true
      menace: 3
      range: 20
      notes:
        fr: <p>Se retend à la main, à l’abri d’un muret.</p>
        en: <p>Drawn again by hand, behind a low wall.</p>

  - key: heavy-crossbow
    type: weapon
    name: { fr: Arbalète lourde, en: Heavy crossbow }
    icon: crossbow
    system:
      skill: marksman
      projectile: true
      menace: 4
      range: 40
      notes:
        fr: <p>Lente à armer, mais peu de cuirasses l’arrêtent.</p>
        en: <p>Slow to wind, but few breastplates stop it.</p>

  - key: short-bow
    type: weapon
    name: { fr: Arc court, en: Short bow }
    icon: pocket-bow
    system:
      skill: marksman
      projectile: true
      menace: 1
      range: 20
      notes:
        fr: <p>Un arc de guerre assez petit pour tirer en selle.</p>
        en: <p>A war bow small enough to shoot from the saddle.</p>

  - key: long-bow
    type: weapon
    name: { fr: Arc long, en: Longbow }
    icon: bow-arrow
    system:
      skill: marksman
      projectile: true
      menace: 2
      range: 50
      notes:
        fr: <p>Un arc de guerre à hauteur d’homme.</p>
        en: <p>A war bow as tall as its archer.</p>

  - key: buckler
    type: weapon
    name: { fr: Petit bouclier, en: Buckler }
    icon: attached-shield
    system:
      menace: 1
      cover: 2
      notes:
        fr: <p>Tenu à bout de bras, il dévie plus qu’il n’abrite.</p>
        en: <p>Held at arm’s length, it deflects more than it shelters.</p>

  - key: round-shield
    type: weapon
    name: { fr: Bouclier rond, en: Round shield }
    icon: round-shield
    system:
      menace: 1
      cover: 3
      notes:
        fr: <p>Des planches, du cuir et une bosse de fer.</p>
        en: <p>Planks, hide and an iron boss.</p>

  - key: great-shield
    type: weapon
    name: { fr: Grand bouclier, en: Great shield }
    icon: roman-shield
    system:
      menace: 1
      cover: 4
      notes:
        fr: <p>Couvre du menton aux tibias.</p>
        en: <p>Covers from chin to shins.</p>

  - key: chain
    type: weapon
    name: { fr: Chaîne lestée, en: Weighted chain }
    icon: flail
    system:
      menace: 2
      cover: 2
      notes:
        fr: <p>Son moulinet tient l’adversaire à distance.</p>
        en: <p>Its whirl keeps an opponent away.</p>

  - key: scimitar
    type: weapon
    name: { fr: Cimeterre, en: Scimitar }
    icon: sparkling-sabre
    system:
      menace: 2
      cover: 2
      notes:
        fr: <p>Une lame courbe, vive à la parade.</p>
        en: <p>A curved blade, quick to parry.</p>

  - key: great-scimitar
    type: weapon
    name: { fr: Grand cimeterre, en: Great scimitar }
    icon: crossed-sabres
    system:
      menace: 3
      cover: 1
      notes:
        fr: <p>Tout son poids est dans le tranchant.</p>
        en: <p>All its weight is in the edge.</p>

  - key: dagger
    type: weapon
    name: { fr: Dague, en: Dagger }
    icon: plain-dagger
    system:
      menace: 1
      cover: 1
      range: 5
      notes:
        fr: <p>Se cache dans une botte, et se lance au besoin.</p>
        en: <p>Hides in a boot, and can be thrown.</p>

  - key: short-sword
    type: weapon
    name: { fr: Glaive, en: Short sword }
    icon: gladius
    system:
      menace: 1
      cover: 2
      notes:
        fr: <p>Fait pour les rangs serrés et les ruelles.</p>
        en: <p>Made for close ranks and alleys.</p>

  - key: sword
    type: weapon
    name: { fr: Épée, en: Sword }
    icon: broadsword
    system:
      menace: 2
      cover: 2
      notes:
        fr: <p>Droite, à deux tranchants, bonne à tout.</p>
        en: <p>Straight, two-edged, good for anything.</p>

  - key: great-sword
    type: weapon
    name: { fr: Épée à deux mains, en: Two-handed sword }
    icon: two-handed-sword
    system:
      menace: 3
      cover: 2
      notes:
        fr: <p>Il lui faut de la place, et elle en fait.</p>
        en: <p>It needs room, and makes some.</p>

  - key: spear
    type: weapon
    name: { fr: Lance, en: Spear }
    icon: barbed-spear
    system:
      skill: soldier
      menace: 2
      cover: 1
      notes:
        fr: <p>L’arme d’hast de toutes les garnisons.</p>
        en: <p>The polearm of every garrison.</p>

  - key: halberd
    type: weapon
    name: { fr: Hallebarde, en: Halberd }
    icon: halberd
    system:
      skill: soldier
      menace: 2
      cover: 2
      notes:
        fr: <p>Une arme d’hast qui pique, taille et accroche.</p>
        en: <p>A polearm that stabs, cuts and hooks.</p>

  - key: hatchet
    type: weapon
    name: { fr: Hachette, en: Hatchet }
    icon: wood-axe
    system:
      menace: 1
      cover: 1
      notes:
        fr: <p>Un outil, jusqu’à la première dispute.</p>
        en: <p>A tool, until the first quarrel.</p>

  - key: war-axe
    type: weapon
    name: { fr: Hache de guerre, en: War axe }
    icon: war-axe
    system:
      menace: 2
      cover: 2
      notes:
        fr: <p>Son manche ferré sert aussi à parer.</p>
        en: <p>Its iron-bound haft also parries.</p>

  - key: heavy-axe
    type: weapon
    name: { fr: Hache lourde, en: Heavy axe }
    icon: battle-axe
    system:
      menace: 3
      cover: 1
      notes:
        fr: <p>Se manie à deux mains, sans souci de la riposte.</p>
        en: <p>Swung with both hands, and no thought for the riposte.</p>

  - key: javelin
    type: weapon
    name: { fr: Javelot, en: Javelin }
    icon: thrown-spear
    system:
      skill: marksman
      projectile: true
      menace: 1
      range: 15
      notes:
        fr: <p>Se lance juste avant la charge.</p>
        en: <p>Thrown just before the charge.</p>

  - key: mace
    type: weapon
    name: { fr: Masse, en: Mace }
    icon: flanged-mace
    system:
      menace: 2
      cover: 1
      notes:
        fr: <p>Ne s’émousse jamais.</p>
        en: <p>Never goes blunt.</p>

  - key: war-hammer
    type: weapon
    name: { fr: Marteau de guerre, en: War hammer }
    icon: warhammer
    system:
      menace: 2
      cover: 2
      notes:
        fr: <p>Une tête étroite au bout d’un long manche.</p>
        en: <p>A narrow head on a long haft.</p>
