document: JournalEntry
label: { fr: Manœuvres, en: Manoeuvres }
entries:
  - key: manoeuvres
    name: { fr: Les 33 manœuvres, en: The 33 manoeuvres }
    pages:
      - key: first-fight
        name: { fr: Un premier combat, en: A first fight }
        text:
          fr: >-
            <ol>
            <li>Lancez le combat depuis le suivi de combat.</li>
            <li>Ciblez un adversaire, puis cliquez sur une arme, dans le suivi ou sur la fiche.</li>
            <li>Sur la carte, le défenseur pare, esquive ou encaisse.</li>
            <li>Celui qui a fait le meilleur jet choisit ses manœuvres.</li>
            <li>La carte montre ce qui va changer. Appliquez ; vous pourrez annuler.</li>
            </ol>
            <p>Maj + clic choisit la difficulté. Un lien lance un test, ou le demande : @Test[endurance difficile].</p>
          en: >-
            <ol>
            <li>Start the combat from the tracker.</li>
            <li>Target a foe, then click a weapon, in the tracker or on the sheet.</li>
            <li>On the card, the defender parries, evades or takes the blow.</li>
            <li>Whoever rolled better picks their manoeuvres.</li>
            <li>The card shows what will change. Apply it; you can undo.</li>
            </ol>
            <p>Shift-click chooses the difficulty. A link rolls a test, or asks for it: @Test[endurance hard].</p>
      - key: free
        name: { fr: Sans condition de jet ni d’arme, en: Whatever the roll and the weapon }
        text:
          fr: >-
            <h3>Presser l’avantage</h3>
            <p><em>Offensive.</em></p>
            <p>Harcelé, l’adversaire passe son prochain tour sans pouvoir attaquer.</p>
            <h3>Briser l’arme</h3>
            <p><em>Mixte. Il faut qu’une arme ait paré.</em></p>
            <p>Vos dégâts vont à l’arme adverse, moins ses PA. À 0 PV, elle casse.</p>
            <h3>Faire trébucher</h3>
            <p><em>Mixte.</em></p>
            <p>L’adversaire tombe, sauf s’il bat votre jet en Force brute, Esquive ou Acrobatie.</p>
            <h3>Se rapprocher</h3>
            <p><em>Mixte.</em></p>
            <p>Vous passez au corps à corps, où une arme bien plus longue gêne son porteur.</p>
            <h3>Reddition</h3>
            <p><em>Mixte.</em></p>
            <p>Le coup ne blesse pas. L’adversaire se rend, sauf s’il bat votre jet en Volonté.</p>
            <h3>Désarmer</h3>
            <p><em>Mixte. Sa FOR doit rester sous le double de la vôtre.</em></p>
            <p>Son arme lui échappe, sauf s’il bat votre jet avec son style. La taille des armes compte.</p>
            <h3>Tenir bon</h3>
            <p><em>Défensive.</em></p>
            <p>Si violent soit-il, ce coup ne vous fait pas reculer.</p>
            <h3>S’éloigner</h3>
            <p><em>Défensive.</em></p>
            <p>Vous quittez le corps à corps : la plus grande allonge reprend l’avantage.</p>
            <h3>Exposer l’adversaire</h3>
            <p><em>Défensive, cumulable.</em></p>
            <p>Déséquilibré, l’attaquant reste un tour sans attaquer, pour chaque choix.</p>
            <h3>Se replier</h3>
            <p><em>Défensive.</em></p>
            <p>Vous rompez l’engagement avec cet adversaire, sans jet.</p>
            <h3>Se relever</h3>
            <p><em>Défensive.</em></p>
            <p>Vous voilà debout aussitôt, même après une esquive.</p>
          en: >-
            <h3>Press Advantage</h3>
            <p><em>Offensive.</em></p>
            <p>Hard pressed, the foe cannot attack on their next turn.</p>
            <h3>Damage Weapon</h3>
            <p><em>Either side. It takes a weapon that parried.</em></p>
            <p>Your damage goes to the opposing weapon, less its AP. At 0 HP it breaks.</p>
            <h3>Trip Opponent</h3>
            <p><em>Either side.</em></p>
            <p>The foe falls, unless they beat your roll with Brawn, Evade or Acrobatics.</p>
            <h3>Close Range</h3>
            <p><em>Either side.</em></p>
            <p>You get to close quarters, where a much longer weapon hampers its bearer.</p>
            <h3>Compel Surrender</h3>
            <p><em>Either side.</em></p>
            <p>The blow does no harm. The foe gives up, unless they beat your roll with Willpower.</p>
            <h3>Disarm Opponent</h3>
            <p><em>Either side. Their STR must be under twice yours.</em></p>
            <p>Their weapon flies off, unless they beat your roll with their style. Weapon size counts.</p>
            <h3>Stand Fast</h3>
            <p><em>Defensive.</em></p>
            <p>However hard, this blow does not knock you back.</p>
            <h3>Open Range</h3>
            <p><em>Defensive.</em></p>
            <p>You leave close quarters: the longer reach has the upper hand again.</p>
            <h3>Overextend Opponent</h3>
            <p><em>Defensive, stacks.</em></p>
            <p>Off balance, the attacker goes one turn without attacking, for each pick.</p>
            <h3>Withdraw</h3>
            <p><em>Defensive.</em></p>
            <p>You are no longer engaged with this foe, with no roll.</p>
            <h3>Arise</h3>
            <p><em>Defensive.</em></p>
            <p>You are on your feet at once, even after evading.</p>
      - key: critical
        name: { fr: Sur votre critique, en: On your critical }
        text:
          fr: >-
            <h3>Traverser l’armure</h3>
            <p><em>Offensive, cumulable.</em></p>
            <p>Le coup trouve un défaut : chaque choix écarte une sorte d’armure.</p>
            <h3>Maximiser les dégâts</h3>
            <p><em>Offensive, cumulable.</em></p>
            <p>Chaque choix met un dé de l’arme sur sa plus haute face.</p>
            <h3>Feinte</h3>
            <p><em>Offensive. Il faut une parade réussie.</em></p>
            <p>Bien que réussie, la parade n’arrête rien.</p>
            <h3>Coincer l’arme</h3>
            <p><em>Mixte.</em></p>
            <p>Une arme adverse reste bloquée tant que son porteur ne s’est pas dégagé.</p>
            <h3>Parade complète</h3>
            <p><em>Défensive. Il faut une parade réussie.</em></p>
            <p>Votre parade arrête tout, même face à une arme bien plus grande.</p>
            <h3>Se libérer</h3>
            <p><em>Défensive.</em></p>
            <p>Vous échappez à tout ce qui vous emmêle, vous saisit ou coince votre arme.</p>
            <h3>Aveugler</h3>
            <p><em>Défensive.</em></p>
            <p>L’attaquant n’y voit plus pour 1d3 tours, sauf s’il bat votre jet avec son style ou en Esquive.</p>
          en: >-
            <h3>Bypass Armour</h3>
            <p><em>Offensive, stacks.</em></p>
            <p>The blow finds a gap: each pick sets aside one kind of armour.</p>
            <h3>Maximise Damage</h3>
            <p><em>Offensive, stacks.</em></p>
            <p>Each pick turns one of the weapon’s dice to its top face.</p>
            <h3>Circumvent Parry</h3>
            <p><em>Offensive. It takes a successful parry.</em></p>
            <p>Though it succeeded, the parry stops nothing.</p>
            <h3>Pin Weapon</h3>
            <p><em>Either side.</em></p>
            <p>One of the foe’s weapons is stuck until they break free.</p>
            <h3>Enhance Parry</h3>
            <p><em>Defensive. It takes a successful parry.</em></p>
            <p>Your parry stops everything, even against a much larger weapon.</p>
            <h3>Slip Free</h3>
            <p><em>Defensive.</em></p>
            <p>You escape all that entangles you, grips you or pins your weapon.</p>
            <h3>Blind Opponent</h3>
            <p><em>Defensive.</em></p>
            <p>The attacker cannot see for 1d3 turns, unless they beat your roll with their style or Evade.</p>
      - key: fumble
        name: { fr: Sur une maladresse adverse, en: On your foe’s fumble }
        text:
          fr: >-
            <h3>Forcer l’échec</h3>
            <p><em>Mixte.</em></p>
            <p>L’adversaire n’a droit à aucun jet contre vos autres manœuvres.</p>
            <h3>Choisir cible</h3>
            <p><em>Défensive.</em></p>
            <p>Le coup perdu frappe un tiers que vous désignez, sans défense possible.</p>
            <h3>Blessure accidentelle</h3>
            <p><em>Défensive.</em></p>
            <p>L’attaquant encaisse les dégâts de sa propre arme, à un endroit tiré au sort.</p>
          en: >-
            <h3>Force Failure</h3>
            <p><em>Either side.</em></p>
            <p>The foe gets no roll against your other manoeuvres.</p>
            <h3>Select Target</h3>
            <p><em>Defensive.</em></p>
            <p>The stray blow strikes a bystander of your choice, with no defence.</p>
            <h3>Accidental Injury</h3>
            <p><em>Defensive.</em></p>
            <p>The attacker takes their own weapon’s damage, in a random location.</p>
      - key: weapon
        name: { fr: Selon l’arme ou le style, en: By weapon or style }
        text:
          fr: >-
            <h3>Étourdir</h3>
            <p><em>Offensive. Il faut une arme contondante.</em></p>
            <p>S’il est blessé et perd en Endurance, l’endroit touché lâche : un tour par PV perdu.</p>
            <h3>Saigner</h3>
            <p><em>Offensive. Il faut une arme tranchante.</em></p>
            <p>S’il est blessé et perd en Endurance, sa fatigue empire à chaque round, jusqu’aux soins.</p>
            <h3>Empaler</h3>
            <p><em>Offensive. Il faut une arme qui empale.</em></p>
            <p>Deux jets de dégâts, un seul gardé. Si elle blesse, l’arme reste plantée et gêne tous ses jets.</p>
            <h3>Repousser</h3>
            <p><em>Offensive. Il faut un bouclier ou une arme contondante. Sa TAI doit rester sous le double de la
            vôtre.</em></p>
            <p>Il recule d’un mètre pour 2 dégâts (bouclier) ou pour 3 (autre arme), même parés.</p>
            <h3>Fracasser</h3>
            <p><em>Offensive. Il faut une arme de mêlée à deux mains.</em></p>
            <p>Ce qui dépasse l’armure la détruit pour de bon, avant de blesser.</p>
            <h3>Cibler</h3>
            <p><em>Offensive. À distance, il faut un critique.</em></p>
            <p>Vous décidez où le coup porte.</p>
            <h3>Réarmement rapide</h3>
            <p><em>Offensive, cumulable. Il faut une arme à distance.</em></p>
            <p>Chaque choix épargne une action au rechargement qui suit.</p>
            <h3>Tuer silencieusement</h3>
            <p><em>Offensive. Il faut un style doté du trait Assassinat. Il faut que ce soit la première attaque sur
            un adversaire surpris.</em></p>
            <p>Pas un cri. Sur une blessure sérieuse ou grave, la victime n’a pas de jet d’Endurance.</p>
            <h3>Emmêler</h3>
            <p><em>Mixte. Il faut une arme qui emmêle.</em></p>
            <p>Un bras pris ne sert plus, une jambe prise cloue sur place ; ailleurs, tout devient plus dur.</p>
          en: >-
            <h3>Stun Location</h3>
            <p><em>Offensive. It takes a bludgeoning weapon.</em></p>
            <p>If hurt and beaten at Endurance, they lose the use of that location: one turn per HP lost.</p>
            <h3>Bleed</h3>
            <p><em>Offensive. It takes a cutting weapon.</em></p>
            <p>If hurt and beaten at Endurance, their fatigue worsens every round, until treated.</p>
            <h3>Impale</h3>
            <p><em>Offensive. It takes an impaling weapon.</em></p>
            <p>Two damage rolls, one kept. If it wounds, the weapon stays in and hinders all their rolls.</p>
            <h3>Bash</h3>
            <p><em>Offensive. It takes a shield or a bludgeoning weapon. Their SIZ must be under twice yours.</em></p>
            <p>They are pushed one metre per 2 damage (shield) or per 3 (other weapon), even if parried.</p>
            <h3>Sunder</h3>
            <p><em>Offensive. It takes a two-handed melee weapon.</em></p>
            <p>What exceeds the armour destroys it for good, before it wounds.</p>
            <h3>Choose Location</h3>
            <p><em>Offensive. At range, it takes a critical.</em></p>
            <p>You decide where the blow lands.</p>
            <h3>Rapid Reload</h3>
            <p><em>Offensive, stacks. It takes a ranged weapon.</em></p>
            <p>Each pick saves one action on the coming reload.</p>
            <h3>Kill Silently</h3>
            <p><em>Offensive. It takes a style with the Assassination trait. It takes the first attack on a surprised
            foe.</em></p>
            <p>Not a cry. On a serious or major wound, the victim gets no Endurance roll.</p>
            <h3>Entangle</h3>
            <p><em>Either side. It takes an entangling weapon.</em></p>
            <p>A caught arm is of no use, a caught leg stops movement; elsewhere, everything gets harder.</p>
      - key: unarmed
        name: { fr: À mains nues, en: Unarmed }
        text:
          fr: >-
            <h3>Enchaîner</h3>
            <p><em>Offensive, cumulable.</em></p>
            <p>Chaque choix vous offre une attaque de plus tout de suite, pour un point d’action.</p>
            <h3>Saisir</h3>
            <p><em>Offensive. Il faut une main libre, ou une arme naturelle qui saisit.</em></p>
            <p>Vous l’empoignez : il reste au corps à corps tant qu’il ne s’est pas dégagé.</p>
            <h3>Prendre arme</h3>
            <p><em>Mixte. Sa FOR doit rester sous le double de la vôtre.</em></p>
            <p>Son arme passe dans votre main, sauf s’il bat votre jet avec son style.</p>
          en: >-
            <h3>Flurry</h3>
            <p><em>Offensive, stacks.</em></p>
            <p>Each pick gives you one more attack right now, for an action point.</p>
            <h3>Grip</h3>
            <p><em>Offensive. It takes a free hand, or a natural weapon that grips.</em></p>
            <p>You grab them: they stay at close quarters until they break free.</p>
            <h3>Take Weapon</h3>
            <p><em>Either side. Their STR must be under twice yours.</em></p>
            <p>Their weapon ends up in your hand, unless they beat your roll with their style.</p>
