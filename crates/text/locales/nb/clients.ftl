engine-not-utf8 = Linjen er ikke tekst i UTF-8.
engine-not-json = Linjen er ikke JSON ({ $detail }).
engine-invalid-request = En forespørsel er et objekt med "jsonrpc": "2.0" og en "method". Eventuelle "params" er et objekt eller en liste, og en eventuell "id" er tekst eller et tall.
engine-line-too-long = En linje kan være på høyst { $detail } MB.
engine-batch-too-long = En batch kan ha høyst { $detail } forespørsler.
engine-no-such-method = Metoden "{ $detail }" finnes ikke.
engine-invalid-params = Parameterne passer ikke til metoden ({ $detail }).
engine-params-too-long = Bare "load" tar parametere på over { $detail } kB.
engine-no-match = Det er ikke noe spill i gang. Kall "new" eller "load" først.
engine-cut-off = Forbindelsen til klienten sviktet ({ $detail }).

java-number-out-of-range = Et tall er negativt eller for stort.
java-undone = Angret. { $events }
java-label-roll = Kast
java-label-undo = Angre
java-label-hint = Tips
