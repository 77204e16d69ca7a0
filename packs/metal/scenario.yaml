# Our invention: nothing here comes from the game's setting. The cast is in scenario-cast.yaml.
document: JournalEntry
label: { fr: Scénario, en: Scenario }
hidden: true
entries:
  - key: drowned-man
    name: { fr: Le Noyé du grenier, en: The Drowned Man in the Loft }
    pages:
      - key: truth
        name: { fr: Pour le MJ, en: For the GM }
        text:
          fr: >-
            <p><em>Une soirée, pour trois ou quatre personnages dont un Porteur au moins. Les
            personnages prêts à jouer conviennent. Lieux et gens sont de notre invention : posez-les
            dans n’importe quel pays sec.</em></p>
            <p>À Hautefont, la rivière ne coule plus depuis cent jours. Ce matin, on a trouvé le
            fontainier noyé dans son grenier, à trente pieds du sol. Ce soir, on pend la
            sourcière.</p>
            <h3>La vérité</h3>
            <p>Il y a douze ans, par un été pareil, le @UUID[pack:scenario-cast/provost]{prévôt
            Gaubert} a fait fermer la vanne du barrage. Hautefont a bu. En aval, le hameau de
            Bassefont a enterré trente et une personnes.</p>
            <p>@UUID[pack:scenario-cast/orsane]{Orsane} y a perdu sa fille. Elle est revenue avec
            @UUID[pack:scenario-cast/drouth]{Pépie}, une Arme-Dieu qui boit l’eau et la rend à
            volonté. La nuit, Pépie vide la source. À midi, Orsane fait pleuvoir un quart d’heure
            sur la place, et le bourg s’agenouille devant sa « Porte-Pluie ». Les survivants de
            Bassefont, devenus muletiers, vendent le reste au bourg au prix du vin.</p>
            <p>Anselme, le fontainier, avait tourné la roue de la vanne. Il a reconnu Orsane, l’a
            fait venir hier soir et lui a promis de tout avouer en public. Elle allait pardonner.
            Mais Pépie aime trop qu’on s’agenouille : <strong>elle l’a noyé toute seule</strong>.
            Orsane croit l’avoir voulu, et laisse accuser
            @UUID[pack:scenario-cast/linnet]{Linotte}.</p>
            <h3>La soirée</h3>
            <ol>
            <li><strong>L’enquête</strong>, de midi au soir (une heure de jeu).</li>
            <li><strong>Le procès</strong>, au coucher du soleil (une demi-heure).</li>
            <li><strong>L’embuscade</strong>, dans la gorge (trois quarts d’heure).</li>
            <li><strong>La Porte-Pluie</strong>, au barrage, avant l’aube (une heure).</li>
            </ol>
            <p>Tout se lance d’ici, sans rien importer. Un lien de test prépare l’épreuve ; une
            rencontre amène ses acteurs, sur la scène affichée ou sans carte. Jaugez chaque combat
            avant de le lancer, et terminez-le avant le suivant.</p>
          en: >-
            <p><em>One evening, for three or four characters, at least one of them a bearer. The ready characters will
            do. The places and people are our own invention: set them down in any dry country.</em></p>
            <p>At Hautefont, the river has not run for a hundred days. This morning the well-keeper was found drowned in
            his loft, thirty feet above the ground. Tonight they hang the dowser.</p>
            <h3>The truth</h3>
            <p>Twelve years ago, in just such a summer, @UUID[pack:scenario-cast/provost]{Provost Gaubert} had the dam’s
            sluice shut. Hautefont drank. Downstream, the hamlet of Bassefont buried thirty-one people.</p>
            <p>@UUID[pack:scenario-cast/orsane]{Orsane} lost her daughter there. She has come back with
            @UUID[pack:scenario-cast/drouth]{Drouth}, a god-weapon that drinks water and gives it back at will. By night,
            Drouth drains the spring. At noon, Orsane makes it rain on the square for a quarter of an hour, and the town
            kneels to its “Rainbringer”. Bassefont’s survivors, now muleteers, sell the town the rest at the price of wine.</p>
            <p>Anselme, the well-keeper, was the one who turned the sluice wheel. He recognised Orsane, sent for her last
            night and promised to confess in public. She was about to forgive him. But Drouth is too fond of being knelt
            to: <strong>it drowned him on its own</strong>. Orsane believes that she willed it, and is letting
            @UUID[pack:scenario-cast/linnet]{Linnet} take the blame.</p>
            <h3>The evening</h3>
            <ol>
            <li><strong>The investigation</strong>, from noon to dusk (an hour of play).</li>
            <li><strong>The trial</strong>, at sunset (half an hour).</li>
            <li><strong>The ambush</strong>, in the gorge (three quarters of an hour).</li>
            <li><strong>The Rainbringer</strong>, at the dam, before dawn (an hour).</li>
            </ol>
            <p>Everything runs from here, with nothing to import. A test link prepares the ordeal; an encounter brings in
            its actors, on the scene in view or with no map. Gauge each fight before you start it, and end it before the next.</p>

      - key: investigation
        name: { fr: 1. L’enquête, en: 1. The investigation }
        text:
          fr: >-
            <blockquote><p>Vos outres sont vides depuis hier. Sur la place de Hautefont, deux cents
            personnes à genoux tendent des bassines vers un ciel sans nuage. Une femme lève une
            foëne à anguilles, et il pleut. Il pleut sur la place, et pas un pas plus loin. Seul un
            charpentier n’a pas levé la tête : il finit une potence.</p></blockquote>
            <p>Ceux qui ont fait la route en armure sont éprouvés : @État[Soif (-1 dé, 6 heures)].
            Une vieille femme leur tend sa propre bassine. C’est Aude, la sœur du mort. « Cette
            petite n’a tué personne, et ici nul n’osera le dire. Vous, vous repartez demain. » Elle
            offre ses économies, quarante pièces.</p>
            <p><strong>Chaque lieu donne son indice sans jet</strong>, à qui s’y rend. Un test
            réussi ajoute un atout : deux dés de plus, une fois, au procès.</p>
            <h3>Le grenier</h3>
            <p>Personne n’a osé y toucher. Anselme est assis à sa table, ruisselant, dans la poussière sèche. Quand on le
            déplace, un têtard vivant lui sort de la bouche : @Tension[1] pour qui le tenait.</p>
            <p><strong>Indice.</strong> Trois piqûres alignées sur la poitrine, trop légères pour
            tuer. Sous sa main, une lettre : « Moi, Anselme, j’ai fermé la vanne sur l’ordre de Gaubert, et Bassefont en est mort. Demain je le dirai devant tous. » Dessous, d’une autre écriture : « Et moi, je te pard… »</p>
            <ul>
            <li>@Test[Médecin ou Érudit] : il s’est noyé de l’intérieur, d’eau de source, sans se
            débattre. Deux gobelets sont servis : il recevait.</li>
            <li>Le registre des eaux est caché sur la poutre faîtière : @Test[Athlète ou Larron,
            légère complication, échec : 2 dégâts]. Même en tombant, on l’entraîne avec soi. La
            source a tari en une nuit, trois jours <em>avant</em> l’arrivée de la Porte-Pluie.</li>
            </ul>
            <h3>Le cachot</h3>
            <p>On a vu Linotte sortir de chez Anselme à l’aube, les manches trempées. Elle essayait
            de le ranimer.</p>
            <p><strong>Indice.</strong> « L’eau n’est pas partie, elle se promène. Le jour, ma
            baguette suit la Porte-Pluie. La nuit, elle montre le vieux barrage, en haut de la
            gorge. »</p>
            <ul>
            <li>La mettre en confiance, @Test[Orateur ou Saltimbanque] : de la rue, elle a entendu
            une femme crier « Non ! Pas lui ! », puis quelqu’un rire, avec une voix de
            gargouille.</li>
            </ul>
            <h3>Le camp des muletiers</h3>
            <p>@UUID[pack:scenario-cast/brisque]{Brisque} et ses gens vendent une eau qu’ils disent
            chercher à six jours de marche.</p>
            <p><strong>Indice.</strong> Elle est glacée, il y nage des têtards, et les mules ont aux
            sabots l’argile rouge de la gorge. Chaque muletier porte une cordelette à trente et un
            nœuds. Orsane aussi.</p>
            <ul>
            <li>Fouiller les bâts à la barbe du guetteur, @Test[Larron ou Intrigant, légère complication] : une ardoise porte trente et un noms. Tout ancien du bourg pâlit en la lisant,
            et raconte Bassefont.</li>
            </ul>
            <h3>Et Orsane ?</h3>
            <p>Elle reçoit avec douceur, ne répond à rien et demande l’âge de l’accusée. À un
            Porteur, @Test[Porteur, légère complication, secret]{Écouter la foëne} révèle une
            Arme-Dieu pleine à craquer, et ravie. En cas d’échec, il la croit endormie. Si on
            l’attaque, la foule fait rempart et elle gagne le barrage.</p>
            <p><em>S’ils piétinent, Aude apporte la lettre et Linotte crie son indice par le
            soupirail. S’ils ont tout compris, tant mieux : il reste à le faire entendre.</em></p>
          en: >-
            <blockquote><p>Your waterskins have been empty since yesterday. On the square at Hautefont, two hundred
            people kneel and hold up basins to a cloudless sky. A woman raises an eel spear, and it rains. It rains on the
            square, and not one step beyond. Only a carpenter has not looked up: he is finishing a gallows.</p></blockquote>
            <p>Those who made the journey in armour are suffering: @Condition[Thirst (-1 die, 6 hours)]. An old woman
            hands them her own basin. She is Aude, the dead man’s sister. “That girl killed no one, and nobody here will
            dare to say so. You, you are leaving tomorrow.” She offers her savings, forty coins.</p>
            <p><strong>Each place gives its clue with no roll</strong>, to whoever goes there. A successful test adds an
            edge: two more dice, once, at the trial.</p>
            <h3>The loft</h3>
            <p>No one has dared to touch him. Anselme sits at his table, streaming wet, in the dry dust. When he is moved, a live tadpole slips out of
            his mouth: @Tension[1] for whoever was holding him.</p>
            <p><strong>Clue.</strong> Three pricks in a row on his chest, too slight to kill. Under his hand, a letter:
            “I, Anselme, shut the sluice on Gaubert’s order, and Bassefont died of it. Tomorrow I shall say so before everyone.” Below, in another hand: “And I forgi…”</p>
            <ul>
            <li>@Test[Physician or Scholar]: he drowned from within, in spring water, without a struggle. Two cups are
            set out: he had a guest.</li>
            <li>The water register is hidden on the ridge beam:
            @Test[Athlete or Thief, slight complication, failure: 2 damage]. Even a fall brings it down. The spring failed
            in one night, three days <em>before</em> the Rainbringer came.</li>
            </ul>
            <h3>The cell</h3>
            <p>Linnet was seen leaving Anselme’s at dawn, her sleeves soaked. She had been trying to revive him.</p>
            <p><strong>Clue.</strong> “The water hasn’t gone, it’s walking about. By day my rod follows the Rainbringer.
            By night it points at the old dam, at the top of the gorge.”</p>
            <ul>
            <li>Win her trust, @Test[Orator or Entertainer]: from the street, she heard a woman cry “No! Not him!”, then
            someone laugh, in a voice like a drain.</li>
            </ul>
            <h3>The muleteers’ camp</h3>
            <p>@UUID[pack:scenario-cast/brisque]{Brisque} and his people sell water that they claim to fetch from six
            days’ walk away.</p>
            <p><strong>Clue.</strong> It is ice cold, tadpoles swim in it, and the mules’ hooves are caked with the red
            clay of the gorge. Every muleteer wears a cord with thirty-one knots. So does Orsane.</p>
            <ul>
            <li>Search the packs under the lookout’s nose, @Test[Thief or Schemer, slight complication]: a slate bears
            thirty-one names. Any elder of the town pales on reading it, and tells of Bassefont.</li>
            </ul>
            <h3>And Orsane?</h3>
            <p>She receives them gently, answers nothing and asks how old the accused is. To a bearer,
            @Test[Bearer, slight complication, secret]{Listen to the spear} reveals a god-weapon full to bursting, and
            delighted. On a failure, it seems asleep. If she is attacked, the crowd shields her and she makes for the
            dam.</p>
            <p><em>If they stall, Aude brings the letter and Linnet shouts her clue through the grating. If they have
            worked it all out, so much the better: they have yet to make anyone listen.</em></p>

      - key: trial
        name: { fr: 2. Le procès, en: 2. The trial }
        text:
          fr: >-
            <blockquote><p>On juge sous la potence, pour gagner du temps. Le prévôt parle bas, comme
            un homme fatigué : « Un noyé sans eau, c’est de la sorcellerie. Nous avons une sorcière.
            Quelqu’un veut-il retarder le souper ? »</p></blockquote>
            <p>Gaubert ne croit pas Linotte coupable. Il veut qu’on cesse de se demander pourquoi
            quelqu’un en voulait à Anselme. Orsane assiste au procès sans un mot.</p>
            <p>@Rencontre[Prévôt Gaubert (pack:scenario-cast/provost) ; Villageois ×3
            (pack:scenario-cast/villager) ; aspect Les indices +2 ; aspect La foule a soif -1 ;
            débat : La vie de Linotte]{Le procès de Linotte}</p>
            <p>Le soleil se couche en trois passes. Les personnages l’emportent si Gaubert est vaincu, ou s’il reste alors seul de son camp. Un argument par passe :</p>
            <ol>
            <li>« Qui êtes-vous, pour boire notre eau et nous faire la leçon ? »</li>
            <li>« Accusez la Porte-Pluie, et elle s’en ira. Lequel de ces enfants voulez-vous voir
            mourir d’abord ? » Celui qui ne trouve rien à répondre subit @Dégâts[2 sociaux].</li>
            <li>Acculé par la lettre : « Oui, j’ai fermé la vanne. Et vous tous, vous avez bu. » Un villageois baisse la tête, et concède.</li>
            </ol>
            <p><strong>S’ils l’emportent</strong>, Linotte est libre et veut les guider.
            <strong>S’ils perdent</strong>, Aude s’assied sur la trappe et obtient un sursis : que
            la rivière coule à l’aube, ou l’on pendra la fille, et ses avocats avec.</p>
            <p>Dans les deux cas, on s’aperçoit qu’Orsane est partie avec ses muletiers. Une traînée
            de boue, la première depuis cent jours, monte vers la gorge.</p>
          en: >-
            <blockquote><p>The trial is held under the gallows, to save time. The provost speaks low, like a tired man:
            “A man drowned without water is witchcraft. We have a witch. Does anyone wish to delay supper?”</p></blockquote>
            <p>Gaubert does not think Linnet guilty. He wants people to stop asking why anyone had a grudge against
            Anselme. Orsane watches the trial without a word.</p>
            <p>@Encounter[Provost Gaubert (pack:scenario-cast/provost) ; Villager ×3 (pack:scenario-cast/villager) ;
            aspect The clues +2 ; aspect The crowd is thirsty -1 ; debate: Linnet’s life]{Linnet’s trial}</p>
            <p>The sun sets in three passes. The characters win if Gaubert is defeated, or if he then stands alone. One argument a passe:</p>
            <ol>
            <li>“Who are you, to drink our water and lecture us?”</li>
            <li>“Accuse the Rainbringer, and she will leave. Which of these children would you see die first?” Whoever
            finds no answer takes @Damage[2 social].</li>
            <li>Cornered by the letter: “Yes, I shut the sluice. And all of you drank.” One villager hangs his head, and concedes.</li>
            </ol>
            <p><strong>If they win</strong>, Linnet is free and wants to guide them. <strong>If they lose</strong>, Aude
            sits down on the trapdoor and obtains a stay: let the river run by dawn, or the girl hangs, and her advocates
            with her.</p>
            <p>Either way, someone notices that Orsane has left with her muleteers. A trail of mud, the first in a
            hundred days, leads up to the gorge.</p>

      - key: ambush
        name: { fr: 3. L’embuscade, en: 3. The ambush }
        text:
          fr: >-
            <blockquote><p>Vous remontez le lit de la rivière, sous la lune. Les poissons secs
            craquent sous vos semelles. Au plus étroit de la gorge, une mule attend toute seule, et
            sa clochette est bourrée d’herbe.</p></blockquote>
            <p>Brisque veut les retenir jusqu’à l’aube. Celui qui va devant fait un test secret d’Éclaireur ou de Veneur : @Test[Éclaireur ou Veneur, difficile, secret]{Ouvrir la marche}. Si Linotte les guide,
            c’est réussi d’office : sa baguette sent les gourdes des guetteurs.</p>
            <p><strong>En cas d’échec</strong>, un éboulis dévale sur le premier : @Test[Athlète,
            échec : 3 dégâts, À terre]. Puis :</p>
            <p>@Rencontre[Brisque (pack:scenario-cast/brisque) ; Muletier ×4
            (pack:scenario-cast/muleteer) ; Guetteur ×2 (pack:scenario-cast/lookout), caché ; aspect
            Ombre de la gorge +2 ; aspect Galets roulants -1 ; groupe surpris]{L’embuscade
            réussit}</p>
            <p><strong>En cas de réussite</strong>, ils prennent les muletiers à revers :</p>
            <p>@Rencontre[Brisque (pack:scenario-cast/brisque) ; Muletier ×4
            (pack:scenario-cast/muleteer), surpris ; Guetteur ×2 (pack:scenario-cast/lookout),
            surpris ; aspect Ombre de la gorge +2 ; aspect Galets roulants -1]{L’embuscade est
            éventée}</p>
            <p>Les guetteurs se montrent à la deuxième passe. Un muletier acculé vide un sac de
            chaux au visage de son adversaire : @État[Aveuglement]. Tous se rendent si Brisque tombe, ou
            si on leur lit la lettre. S’il s’enfuit : @Test[Athlète contre Brisque (Standard), perdant : 1 dégât]{Rattraper Brisque}.</p>
            <p><strong>Indice.</strong> Le premier prisonnier, ou le guetteur que l’on retrouve en
            larmes, raconte Bassefont et dit le reste : « À l’aube, elle rend tout. Cent jours de
            rivière d’un seul coup, sur le bourg. Ce n’était pas ça, le plan. C’est la foëne qui lui
            parle. »</p>
            <p><em>Vaincus, les personnages se réveillent ligotés au barrage (@État[Entraves]), leurs
            armes à dix pas : Orsane veut des témoins.</em></p>
          en: >-
            <blockquote><p>You climb the riverbed by moonlight. Dried fish crack underfoot. At the narrowest point of
            the gorge a mule waits all alone, and its bell is stuffed with grass.</p></blockquote>
            <p>Brisque means to hold them until dawn. Whoever goes first takes a secret Scout or Huntsman test: @Test[Scout or Huntsman, hard, secret]{Lead the way}. If Linnet guides them, it succeeds with no roll: her rod
            feels the lookouts’ flasks.</p>
            <p><strong>On a failure</strong>, a rockslide comes down on the leader:
            @Test[Athlete, failure: 3 damage, Prone]. Then:</p>
            <p>@Encounter[Brisque (pack:scenario-cast/brisque) ; Muleteer ×4 (pack:scenario-cast/muleteer) ;
            Lookout ×2 (pack:scenario-cast/lookout), hidden ; aspect Shadow of the gorge +2 ; aspect Rolling pebbles -1 ;
            party surprised]{The ambush is sprung}</p>
            <p><strong>On a success</strong>, they take the muleteers from behind:</p>
            <p>@Encounter[Brisque (pack:scenario-cast/brisque) ; Muleteer ×4 (pack:scenario-cast/muleteer), surprised ;
            Lookout ×2 (pack:scenario-cast/lookout), surprised ; aspect Shadow of the gorge +2 ;
            aspect Rolling pebbles -1]{The ambush is foiled}</p>
            <p>The lookouts show themselves in the second passe. A cornered muleteer empties a bag of lime in his foe’s
            face: @Condition[Blinded]. All surrender if Brisque falls, or if the letter is read to them. If he runs:
            @Test[Athlete vs Brisque (Standard), loser: 1 damage]{Catch Brisque}.</p>
            <p><strong>Clue.</strong> The first prisoner, or the lookout who is found in tears, tells of Bassefont and
            says the rest: “At dawn she gives it all back. A hundred days of river at once, on the town. That was never
            the plan. It’s the spear that talks to her.”</p>
            <p><em>If beaten, the characters wake tied up at the dam (@Condition[Bound]), their weapons ten paces off: Orsane
            wants witnesses.</em></p>

      - key: rival
        name: { fr: 4. La Porte-Pluie, en: 4. The Rainbringer }
        text:
          fr: >-
            <blockquote><p>Le barrage ne retient que de la vase. Orsane est assise sur la roue de la
            vanne, la foëne en travers des genoux, et la pierre ploie sous leur poids. En bas
            brillent les lampes de Hautefont. « Elle s’appelait Mélie, dit-elle. Elle a mis quatre
            jours. »</p></blockquote>
            <p>Pépie se sait démasquée : puisqu’on ne l’adorera plus, on se souviendra d’elle. Quand
            elle rit, chacun sent l’eau lui monter dans la gorge : @Test[Porteur ou Soldat, sans
            aide, échec : 2 Tension].</p>
            <h3>Lui parler</h3>
            <p>Orsane se croit déjà meurtrière, et pense n’avoir plus rien à perdre. La lettre, le
            cri entendu par Linotte ou les deux gobelets prouvent qu’elle avait pardonné, et que
            Pépie a tué seule. Qui lui parle de Linotte gagne deux dés : sa fille aurait le même âge.</p>
            <p>@Rencontre[Orsane (pack:scenario-cast/orsane) ; aspect La lettre d’Anselme +2 ;
            aspect Pépie ricane -1 ; débat : Rendre la rivière sans noyer le bourg]{Convaincre
            Orsane}</p>
            <p>L’aube laisse quatre passes. Si elle est vaincue, ou si l’on a prouvé son pardon et entamé son compteur, elle pose l’arme, qui ne lui obéit plus. S’ils perdent, ou s’ils dégainent, des formes d’eau
            se lèvent de la vase.</p>
            <h3>La combattre</h3>
            <p>@Rencontre[Orsane (pack:scenario-cast/orsane) ; Remous ×3 (pack:scenario-cast/eddy) ;
            aspect Crête du barrage +1 ; aspect Vase glissante -1]{Le combat du barrage}</p>
            <p>Orsane ouvre par <em>Manteau d’averse</em>, puis use de <em>Rendre gorge</em> sur un
            Porteur : surveillez l’exal. Qu’on la désarme ou qu’elle tombe, et les remous
            s’effondrent. Une chute de la crête coûte @Dégâts[4, À terre]. Si elle l’emporte, elle lève la foëne sur le bourg, entend un enfant pleurer en bas, et la lâche.</p>
            <h3>Rendre la rivière</h3>
            <p>Sans main pour la tenir, Pépie se met à ruisseler, puis à gronder. Il reste une minute, et
            trois moyens. Chacun peut en tenter un, et une réussite suffit.</p>
            <ul>
            <li><strong>L’empoigner</strong> et la faire rendre peu à peu : @Test[Porteur,
            difficile, échec : 3 dégâts, Poumons noyés (-1 dé, 1 dégât par passe, 3 passes)].</li>
            <li><strong>La flatter</strong>, en lui promettant une fête annuelle ou la mer :
            @Test[Orateur ou Marchand, légère complication, échec : 1 Tension].</li>
            <li><strong>Fermer la vanne</strong>, celle-là même, pour que le barrage prenne la
            crue : @Test[Athlète ou Artisan, légère complication, échec : 2 dégâts].</li>
            </ul>
            <p>Si tous échouent, Orsane, s’il lui reste un souffle, se couche sur l’arme et boit la
            crue. Sinon, la vague emporte le bas du bourg, qu’Aude a fait évacuer à moitié.</p>
          en: >-
            <blockquote><p>The dam holds back nothing but silt. Orsane sits on the sluice wheel, the spear across her
            knees, and the stone sags under their weight. The lamps of Hautefont shine below. “Her name was Mélie,” she
            says. “It took her four days.”</p></blockquote>
            <p>Drouth knows that it is found out: if it is not to be worshipped, it will be remembered. When it laughs,
            everyone feels water rise in their throat: @Test[Bearer or Soldier, no help, failure: 2 Tension].</p>
            <h3>Talking to her</h3>
            <p>Orsane believes herself a murderer already, with nothing left to lose. The letter, the cry that Linnet
            heard or the two cups prove that she had forgiven, and that Drouth killed alone. Whoever speaks of Linnet
            gains two dice: her daughter would be the same age.</p>
            <p>@Encounter[Orsane (pack:scenario-cast/orsane) ; aspect Anselme’s letter +2 ; aspect Drouth sneers -1 ;
            debate: Giving the river back without drowning the town]{Persuading Orsane}</p>
            <p>Dawn leaves four passes. If she is defeated, or if her forgiveness is proved and her counter dented, she lays down the weapon, which no longer obeys her. If they lose, or draw, shapes of water rise from the silt.</p>
            <h3>Fighting her</h3>
            <p>@Encounter[Orsane (pack:scenario-cast/orsane) ; Eddy ×3 (pack:scenario-cast/eddy) ;
            aspect Crest of the dam +1 ; aspect Slippery silt -1]{The fight on the dam}</p>
            <p>Orsane opens with <em>Cloak of rain</em>, then uses <em>Disgorge</em> on a bearer: watch the exal. If she
            is disarmed or falls, the eddies collapse. A fall from the crest costs @Damage[4, Prone]. If she wins, she raises the spear over the town, hears a child crying below, and lets it fall.</p>
            <h3>Giving the river back</h3>
            <p>With no hand to hold it, Drouth starts to leak, then to rumble. There is one minute left, and three ways.
            Each character may try one, and one success is enough.</p>
            <ul>
            <li><strong>Seize it</strong> and make it give the water back little by little:
            @Test[Bearer, hard, failure: 3 damage, Flooded lungs (-1 die, 1 damage per passe, 3 passes)].</li>
            <li><strong>Flatter it</strong>, with the promise of a yearly feast, or of the sea:
            @Test[Orator or Merchant, slight complication, failure: 1 Tension].</li>
            <li><strong>Shut the sluice</strong>, that very one, so that the dam takes the flood:
            @Test[Athlete or Artisan, slight complication, failure: 2 damage].</li>
            </ul>
            <p>If all fail, Orsane, if she has a breath left, lies down on the weapon and drinks the flood. Otherwise the
            wave carries off the lower town, which Aude has half cleared.</p>

      - key: dawn
        name: { fr: 5. L’aube, en: 5. Dawn }
        text:
          fr: >-
            <blockquote><p>L’eau arrive à Hautefont avec le jour. Elle passe sous le pont, ne
            s’arrête pas, et descend vers Bassefont, où il n’y a plus personne pour la
            boire.</p></blockquote>
            <p>Aude paie ses quarante pièces, et Linotte quitte le bourg sans dire merci. Laissez
            les joueurs trancher le reste :</p>
            <ul>
            <li><strong>Orsane</strong>, si elle vit. La potence est prête, et le bourg voudrait
            qu’elle serve. Épargnée, elle relève Bassefont ; en fuite avec Pépie, elle
            reviendra.</li>
            <li><strong>Gaubert.</strong> Il lira les trente et un noms sur la place, si quelqu’un
            l’y oblige. Il n’attend que cela.</li>
            <li><strong>Pépie.</strong> Elle s’offre à qui n’a pas d’Arme-Dieu, et jure qu’elle a
            changé. Laissée sur place, elle trouvera Linotte avant l’hiver.</li>
            </ul>
            <p>Donnez l’expérience d’une soirée, et un point de plus si la potence n’a pas
            servi.</p>
          en: >-
            <blockquote><p>The water reaches Hautefont with the daylight. It passes under the bridge, does not stop, and
            runs down to Bassefont, where no one is left to drink it.</p></blockquote>
            <p>Aude pays her forty coins, and Linnet leaves town without a word of thanks. Let the players settle the
            rest:</p>
            <ul>
            <li><strong>Orsane</strong>, if she lives. The gallows is ready, and the town would like to see it used. If
            spared, she rebuilds Bassefont; if she flees with Drouth, she will be back.</li>
            <li><strong>Gaubert.</strong> He will read out the thirty-one names on the square, if someone makes him. He
            is waiting for nothing else.</li>
            <li><strong>Drouth.</strong> It offers itself to whoever has no god-weapon, and swears that it has changed.
            Left where it lies, it will find Linnet before winter.</li>
            </ul>
            <p>Give an evening’s experience, and one point more if the gallows went unused.</p>
