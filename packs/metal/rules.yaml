document: JournalEntry
label: { fr: Aide de jeu, en: Rules reminder }
entries:
  - key: rules
    name: { fr: Métal en bref, en: Métal in brief }
    pages:
      - key: first-fight
        name: { fr: Un premier combat, en: A first fight }
        text:
          fr: >-
            <ol>
            <li>Lancez le combat depuis le suivi de combat.</li>
            <li>Ciblez un garde, ouvrez la fiche de Ragnar et cliquez sur sa hache.</li>
            <li>Choisissez aspects et risques en regardant les chances, puis lancez les dés.</li>
            <li>La carte montre la défense, les dégâts et ce qui va changer. Appliquez ; vous pourrez annuler.</li>
            </ol>
            <p>Maj + clic sur une arme ou une compétence lance les dés aussitôt.</p>
            <p>Ce journal est un aide-mémoire non officiel, qui ne remplace pas le livre. Là où nos sources se
            taisent, il suit nos propres arbitrages.</p>
          en: >-
            <ol>
            <li>Start the combat from the tracker.</li>
            <li>Target a guard, open Ragnar’s sheet and click his axe.</li>
            <li>Choose aspects and risks with an eye on the odds, then roll.</li>
            <li>The card shows the defence, the damage and what will change. Apply it; you can undo.</li>
            </ol>
            <p>Shift-click a weapon or a skill to roll without the dialog.</p>
            <p>This journal is an unofficial reminder, and no substitute for the book. Where our sources are silent,
            it follows our own rulings.</p>
      - key: test
        name: { fr: Le test, en: The test }
        text:
          fr: >-
            <p>Prenez autant de d6 que votre compétence, ajustés par les aspects et la difficulté. Si leur somme
            atteint le <strong>seuil</strong> (6, ou davantage quand vos compteurs se remplissent), c’est réussi.</p>
            <ul>
            <li>Une réussite compte une <strong>qualité</strong> par dé pair, par dé de sang et par risque.</li>
            <li>Un <strong>risque</strong> est un dé que vous renoncez à lancer.</li>
            <li>Trois <strong>aspects</strong> au plus servent à un test. Le premier est gratuit, chaque suivant coûte
            3 d’Effort ; une faille ne coûte rien.</li>
            <li>Après un échec, une <strong>facilité</strong> échange la qualité d’un dé pair contre +2, mais tous les
            risques sont perdus.</li>
            <li>Un échec où plus de la moitié des dés montrent 1 est <strong>critique</strong>.</li>
            </ul>
            <p>Essayez : escalader le mur, @Test[athlète] ; amadouer le capitaine, @Test[orateur -3].</p>
          en: >-
            <p>Take as many d6 as your skill, adjusted by aspects and difficulty. If their sum reaches the
            <strong>threshold</strong> (6, or more as your counters fill), you succeed.</p>
            <ul>
            <li>A success counts one <strong>quality</strong> for each even die, blood die and risk.</li>
            <li>A <strong>risk</strong> is a die that you choose not to roll.</li>
            <li>A test takes three <strong>aspects</strong> at most. The first is free and each further one costs 3
            Effort; a flaw costs nothing.</li>
            <li>After a failure, a <strong>facility</strong> trades an even die’s quality for +2, but all risks are
            lost.</li>
            <li>A failure where more than half the dice show 1 is <strong>critical</strong>.</li>
            </ul>
            <p>Try it: climb the wall, @Test[athlete]; win the captain over, @Test[orator -3].</p>
      - key: conflict
        name: { fr: Le conflit, en: Conflict }
        text:
          fr: >-
            <p>Un conflit se joue en <strong>passes</strong>. Chacun dépense une action à son tour, dans l’ordre
            d’initiative, jusqu’à ce qu’il n’en reste plus.</p>
            <p>Les <strong>dégâts</strong> valent les qualités de l’attaque et la menace de l’arme, moins les qualités
            de la défense et la couverture. Ils se paient en Effort ; une case de Fatigue cochée en rend 6.</p>
            <p>Ce qui excède la <strong>rupture</strong> de la cible est un <strong>dépassement</strong> : une
            égratignure à 1, l’inconscience à 4, la mort à 8. Stabiliser un blessé demande un test de Médecin, plus
            dur au-delà de 4 : pour un dépassement de 6, @Test[médecin -2].</p>
          en: >-
            <p>A conflict runs in <strong>passes</strong>. Everyone spends one action at a time, in initiative order,
            until none is left.</p>
            <p><strong>Damage</strong> is the attack’s qualities and the weapon’s menace, less the defence’s qualities
            and the cover. It is paid in Effort; ticking a Fatigue box gives 6 back.</p>
            <p>Whatever exceeds the target’s <strong>rupture</strong> is an <strong>overrun</strong>: a scratch at 1,
            unconsciousness at 4, death at 8. Stabilising the wounded takes a Physician test, harder beyond 4: for an
            overrun of 6, @Test[physician -2].</p>
      - key: figurants
        name: { fr: Les figurants, en: Figurants }
        text:
          fr: >-
            <p>La <strong>Valeur</strong> d’un figurant, de 1 à 5, lui donne trois poignées : standard, spécialité et
            extra. Chaque extra lui coûte une case.</p>
            <p>Son unique compteur encaisse tout. Un petit dépassement raye en plus la fin de la ligne entamée. Il
            tombe quand le compteur est plein, ou sur un dépassement de 4.</p>
          en: >-
            <p>A figurant’s <strong>Value</strong>, from 1 to 5, gives it three pools: standard, speciality and
            extra. Each extra costs it a box.</p>
            <p>Its one counter takes everything. A small overrun also strikes out the rest of the current line. It
            falls when the counter is full, or on an overrun of 4.</p>
      - key: exal
        name: { fr: Armes-Dieux et exal, en: God-weapons and the exal }
        text:
          fr: >-
            <p>Chaque pouvoir instantané ou maintenu que l’on déclenche ajoute un dé à l’<strong>exal</strong> de la
            scène. Une passe sans pouvoir actif en retire un.</p>
            <p>En fin de passe, un exal de cinq dés ou plus est lancé contre 12. S’il réussit, ses qualités désignent
            un effet de fluide, des simples étincelles à la tempête. L’un d’eux interrompt les pouvoirs maintenus, à
            moins de réussir @Test[porteur -2].</p>
            <p>Les Armes-Dieux fournies et leurs pouvoirs sont de notre invention. Saisissez ceux de votre livre sur
            la fiche de l’arme.</p>
          en: >-
            <p>Each instant or maintained power that is triggered adds a die to the scene’s <strong>exal</strong>. A
            passe with no active power takes one away.</p>
            <p>At the end of a passe, an exal of five dice or more is rolled against 12. If it succeeds, its qualities
            pick a fluid effect, from mere sparks to a storm. One effect stops maintained powers, unless their bearer
            passes @Test[bearer -2].</p>
            <p>The god-weapons supplied and their powers are our inventions. Enter those of your book on the weapon’s
            sheet.</p>
