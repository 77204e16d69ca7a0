document: Actor
label: { fr: Figurants, en: Figurants }
hidden: true
entries:
  - key: peasant
    type: figurant
    name: { fr: Paysan en colère, en: Angry peasant }
    icon: farmer
    system:
      value: 1
      speciality: { fr: Travaux des champs, en: Field work }
      extra: { fr: Ameuter le village, en: Rousing the village }
      description:
        fr: Dangereux à dix, pressé de rentrer quand il est seul.
        en: Dangerous in tens, keen to go home when alone.
    items: [weapons/hatchet]

  - key: cutpurse
    type: figurant
    name: { fr: Coupe-bourse, en: Cutpurse }
    icon: hood
    system:
      value: 1
      speciality: { fr: Vol à la tire, en: Picking pockets }
      extra: { fr: Filer par les toits, en: Fleeing over the roofs }
      description:
        fr: Ne se bat que le dos au mur.
        en: Fights only when cornered.
    items: [weapons/dagger]

  - key: militiaman
    type: figurant
    name: { fr: Milicien, en: Militiaman }
    icon: pikeman
    system:
      value: 1
      speciality: { fr: Faire le guet, en: Keeping watch }
      extra: { fr: Donner l’alarme, en: Raising the alarm }
      description:
        fr: Boulanger le jour, sentinelle une nuit sur six.
        en: A baker by day, a sentry one night in six.
    items: [weapons/spear, armour/leather-partial]

  - key: stray-dog
    type: figurant
    name: { fr: Chien errant, en: Stray dog }
    icon: hound
    system:
      value: 1
      unarmed: { menace: 1 }
      speciality: { fr: Flairer, en: Scenting }
      extra: { fr: Mordre au jarret, en: Biting at the heel }
      description:
        fr: Tourne autour du plus faible.
        en: Circles the weakest.

  - key: guard
    type: figurant
    name: { fr: Garde, en: Guard }
    icon: guards
    system:
      value: 2
      speciality: { fr: Tenir une porte, en: Holding a gate }
      extra: { fr: Maîtriser un fuyard, en: Seizing a runaway }
      description:
        fr: Payé pour que personne ne passe, pas pour mourir.
        en: Paid to let no one through, not to die.
    items: [weapons/spear, armour/leather-full]

  - key: brigand
    type: figurant
    name: { fr: Brigand, en: Brigand }
    icon: bandit
    system:
      value: 2
      speciality: { fr: Embuscade, en: Ambush }
      extra: { fr: Coup en traître, en: Foul blow }
      description:
        fr: Préfère la bourse à la vie.
        en: Would rather have your money than your life.
    items: [weapons/mace, armour/leather-partial]

  - key: archer
    type: figurant
    name: { fr: Archer, en: Archer }
    icon: bowman
    system:
      value: 2
      attack: { rank: speciality }
      speciality: { fr: Tir à l’arc, en: Archery }
      extra: { fr: Tir ajusté, en: Aimed shot }
      description:
        fr: Recule dès qu’on approche.
        en: Falls back as soon as anyone comes near.
    items: [weapons/long-bow, weapons/dagger, armour/leather-partial]

  - key: wolf
    type: figurant
    name: { fr: Loup, en: Wolf }
    icon: wolf-head
    system:
      value: 2
      unarmed: { menace: 2 }
      speciality: { fr: Chasse en meute, en: Pack hunting }
      extra: { fr: Sauter à la gorge, en: Leaping at the throat }
      description:
        fr: Celui que vous voyez n’est pas celui qui attaque.
        en: The one you see is not the one that attacks.

  - key: merchant
    type: figurant
    name: { fr: Marchand retors, en: Wily merchant }
    icon: two-coins
    system:
      value: 2
      social: { menace: 1, cover: 1 }
      speciality: { fr: Marchander, en: Haggling }
      extra: { fr: Rappeler une dette, en: Calling in a debt }
      description:
        fr: Un adversaire pour un conflit social.
        en: An opponent for a social conflict.
    items: [weapons/dagger]

  - key: captain
    type: figurant
    name: { fr: Capitaine, en: Captain }
    icon: centurion-helmet
    system:
      value: 3
      dramaticBonus: 1
      speciality: { fr: Commander, en: Commanding }
      extra: { fr: Botte de vétéran, en: Veteran’s thrust }
      description:
        fr: Connaît chacun de ses gardes par son nom.
        en: Knows each guard by name.
    items: [weapons/sword, armour/mail-partial]

  - key: mercenary
    type: figurant
    name: { fr: Mercenaire, en: Mercenary }
    icon: swordman
    system:
      value: 3
      speciality: { fr: Combat en ligne, en: Fighting in line }
      extra: { fr: Briser une garde, en: Breaking a guard }
      description:
        fr: Fidèle jusqu’à la prochaine solde.
        en: Loyal until the next pay day.
    items: [weapons/war-axe, weapons/round-shield, armour/scale-partial]

  - key: crossbowman
    type: figurant
    name: { fr: Arbalétrier, en: Crossbowman }
    icon: crossbow
    system:
      value: 3
      attack: { rank: speciality }
      speciality: { fr: Tir à l’arbalète, en: Crossbow shooting }
      extra: { fr: Viser le défaut, en: Aiming for the gap }
      description:
        fr: Prend son temps, et le vôtre.
        en: Takes his time, and yours.
    items: [weapons/heavy-crossbow, weapons/short-sword, armour/mail-partial]

  - key: preacher
    type: figurant
    name: { fr: Prêcheur, en: Preacher }
    icon: cultist
    system:
      value: 3
      social: { menace: 2, cover: 1 }
      speciality: { fr: Haranguer, en: Haranguing }
      extra: { fr: Désigner un coupable, en: Naming a culprit }
      description:
        fr: La foule est sa meilleure arme.
        en: The crowd is his best weapon.
    items: [weapons/mace]

  - key: bear
    type: figurant
    name: { fr: Ours, en: Bear }
    icon: bear-head
    system:
      value: 3
      armour: 1
      unarmed: { menace: 3 }
      speciality: { fr: Coup de patte, en: Swipe }
      extra: { fr: Étreinte, en: Crushing hug }
      description:
        fr: Vous êtes entre lui et son repas.
        en: You stand between it and its meal.

  - key: assassin
    type: figurant
    name: { fr: Assassin, en: Assassin }
    icon: hooded-assassin
    system:
      value: 4
      speciality: { fr: Approcher sans bruit, en: Silent approach }
      extra: { fr: Frapper le premier, en: Striking first }
      description:
        fr: A repéré la sortie avant d’entrer.
        en: Found the way out before coming in.
    items: [weapons/dagger, weapons/light-crossbow, armour/leather-full]

  - key: knight
    type: figurant
    name: { fr: Chevalier, en: Knight }
    icon: visored-helm
    system:
      value: 4
      speciality: { fr: Combat monté, en: Mounted combat }
      extra: { fr: Charge, en: Charge }
      description:
        fr: Vaut plus cher vivant.
        en: Worth more alive.
    items: [weapons/sword, weapons/round-shield, armour/plate-full]

  - key: duellist
    type: figurant
    name: { fr: Duelliste, en: Duellist }
    icon: swordwoman
    system:
      value: 4
      defence: { rank: speciality }
      speciality: { fr: Parade, en: Parrying }
      extra: { fr: Riposte éclair, en: Lightning riposte }
      description:
        fr: Ne porte pas d’armure, et tient à ce que cela se sache.
        en: Wears no armour, and wants it known.
    items: [weapons/scimitar, weapons/dagger]

  - key: magistrate
    type: figurant
    name: { fr: Magistrate, en: Magistrate }
    icon: scales
    system:
      value: 4
      social: { menace: 3, cover: 2 }
      speciality: { fr: Interroger, en: Questioning }
      extra: { fr: Produire un témoin, en: Producing a witness }
      description:
        fr: Ne pose que les questions dont elle a la réponse.
        en: Asks only the questions that she can answer.

  - key: champion
    type: figurant
    name: { fr: Champion d’arène, en: Arena champion }
    icon: spartan-helmet
    system:
      value: 5
      dramaticBonus: 1
      speciality: { fr: Combat singulier, en: Single combat }
      extra: { fr: Coup de grâce, en: Finishing blow }
      description:
        fr: Fait durer le combat pour le public.
        en: Draws the fight out for the crowd.
    items: [weapons/chain, weapons/short-sword, armour/scale-partial]

  - key: warlord
    type: figurant
    name: { fr: Seigneur de guerre, en: Warlord }
    icon: warlord-helmet
    system:
      value: 5
      dramaticBonus: 3
      social: { menace: 2, cover: 2 }
      speciality: { fr: Mener l’assaut, en: Leading the assault }
      extra: { fr: Faucher un rang, en: Mowing down a rank }
      description:
        fr: Un adversaire pour tout le groupe, en fin de campagne.
        en: An opponent for the whole party, at a campaign’s end.
    items: [weapons/great-sword, armour/plate-full]

  - key: colossus
    type: figurant
    name: { fr: Colosse des cavernes, en: Cave colossus }
    icon: troll
    system:
      value: 5
      armour: 2
      unarmed: { menace: 4 }
      speciality: { fr: Écraser, en: Crushing }
      extra: { fr: Lancer un rocher, en: Hurling a boulder }
      description:
        fr: Lent à comprendre, plus lent encore à tomber.
        en: Slow to understand, slower still to fall.
