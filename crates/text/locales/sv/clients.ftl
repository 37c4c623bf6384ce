engine-not-utf8 = Raden är inte text i UTF-8.
engine-not-json = Raden är inte JSON ({ $detail }).
engine-invalid-request = En begäran är ett objekt med "jsonrpc": "2.0" och en "method". Eventuella "params" är ett objekt eller en lista, och ett eventuellt "id" är text eller ett tal.
engine-line-too-long = En rad får vara högst { $detail } MB.
engine-batch-too-long = En batch får ha högst { $detail } anrop.
engine-no-such-method = Metoden "{ $detail }" finns inte.
engine-invalid-params = Parametrarna passar inte metoden ({ $detail }).
engine-params-too-long = Bara "load" tar parametrar på över { $detail } kB.
engine-no-match = Inget spel pågår. Anropa "new" eller "load" först.
engine-cut-off = Förbindelsen med klienten bröts ({ $detail }).

java-number-out-of-range = Ett tal är negativt eller för stort.
java-undone = Ångrat. { $events }
java-label-roll = Slå
java-label-undo = Ångra
java-label-hint = Tips
