engine-not-utf8 = Linjen er ikke tekst i UTF-8.
engine-not-json = Linjen er ikke JSON ({ $detail }).
engine-invalid-request = En forespørgsel er et objekt med "jsonrpc": "2.0" og en "method". Eventuelle "params" er et objekt eller en liste, og et eventuelt "id" er tekst eller et tal.
engine-line-too-long = En linje må højst fylde { $detail } MB.
engine-batch-too-long = En batch må højst have { $detail } forespørgsler.
engine-no-such-method = Metoden "{ $detail }" findes ikke.
engine-invalid-params = Parametrene passer ikke til metoden ({ $detail }).
engine-params-too-long = Kun "load" tager parametre på over { $detail } kB.
engine-no-match = Der er intet spil i gang. Kald "new" eller "load" først.
engine-cut-off = Forbindelsen til klienten svigtede ({ $detail }).

java-number-out-of-range = Et tal er negativt eller for stort.
java-undone = Fortrudt. { $events }
java-label-roll = Slå
java-label-undo = Fortryd
java-label-hint = Tip
