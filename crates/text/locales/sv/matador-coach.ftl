matador-why-completes-group = Då är gruppen samlad.
matador-why-blocks = Annars kan { $name } samla en grupp.
matador-why-good-value = Den är värd mer än den kostar.
matador-why-too-dear = Pengarna gör mer nytta på annat håll.
matador-why-cheaper-at-auction = Ingen annan har råd, så det blir billigare på auktion.
matador-why-lower-tax = Det är den lägsta skatten.
matador-why-best-return = Ingen annan byggnad ger så mycket hyra för pengarna.
matador-why-clears-the-way = Lånet måste lösas innan det går att bygga.
matador-why-spare-cash = Pengarna ligger ändå bara där, och nu kommer hyran in igen.
matador-why-funds-building = Pengarna ger mer som hus på { $field }.
matador-why-funds-deed = Pengarna ska gå till { $field }.
matador-why-funds-auctions = Det kan bli auktion, och då räknas bara kontanter.
matador-why-least-loss = Det är det billigaste sättet att skaffa pengar.
matador-why-hopeless = Skulden kan inte täckas ens om allt säljs.
matador-why-better-out = Det finns mer att hämta på vägen än att spara i fängelset.
matador-why-safer-in-jail = Med de hyror som väntar är fängelset det billigaste boendet.
matador-why-keeps-cash = Med fler hus skulle det bli för lite kvar till det som väntar.
matador-why-keeps-houses = Hotell skulle frigöra hus som de andra behöver.
matador-why-nothing-to-do = Inget lönar sig att göra först.
matador-why-good-trade = Affären ger mer än den kostar.
matador-why-poor-trade = Affären ger för lite.
matador-why-helps-rival = Affären hjälper { $name } för mycket.
matador-why-other-price = Till det priset vore det rimligt.
matador-hint = { $action }. { $why }
matador-hint-limit = Ge högst { MONEY($limit) }.
matador-remark = { $name }: ”{ $why }”

matador-verdict-good = En bra affär för dig.
matador-verdict-lopsided = Du tjänar på den, men motparten tjänar för mycket.
matador-verdict-poor = Den lönar sig inte för dig.
matador-opinion-gains = Med väntad hyra är den värd ungefär { MONEY($gain) } för dig och { MONEY($theirs) } för { $name }.
matador-opinion-you-complete = Du får hela gruppen: { $groups }.
matador-opinion-they-complete = { $name } får hela gruppen: { $groups }.
matador-opinion-ask-more = Med { MONEY($amount) } mer till dig vore den bra.

matador-chances-title = Vinstchans (uppskattning)
matador-chances-note = En uppskattning från { $playouts } partier som experter spelat vidare härifrån; den kan slå fel med { $margin }.
matador-turning-point = Omgång { $round }: { $event } Den uppskattade chansen för { $name } gick från { $before } till { $after }.
matador-turning-rent = { $payer } hamnar på { $field }, och hyran till { $payee } är { MONEY($amount) }.

matador-level-unbuilt = Obebyggd
matador-level-houses = { $count } hus
matador-level-hotel = Hotell
matador-level-owned = { $count } { $count ->
    [one] ägt
    *[other] ägda
    }
matador-odds-assumes = Var ett slag slutar i längden, efter kort. Alla kort är lika sannolika varje gång, och ägarna sitter inte i fängelse.
matador-odds-leave = Fångar går ut direkt.
matador-odds-stay = Fångar stannar så länge de kan.
matador-why-both-gain = Det här borde båda parter vinna på.
