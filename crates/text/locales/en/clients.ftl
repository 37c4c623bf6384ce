engine-not-utf8 = The line isn't text in UTF-8.
engine-not-json = The line isn't JSON ({ $detail }).
engine-invalid-request = A request is an object with "jsonrpc": "2.0" and a "method". Any "params" are an object or a list, and any "id" is text or a number.
engine-line-too-long = A line has at most { $detail } MB.
engine-batch-too-long = A batch has at most { $detail } requests.
engine-no-such-method = There is no method "{ $detail }".
engine-invalid-params = The params don't fit the method ({ $detail }).
engine-params-too-long = Only "load" takes params of more than { $detail } kB.
engine-no-match = No game is in progress. Call "new" or "load" first.
engine-cut-off = The connection to the client failed ({ $detail }).

java-number-out-of-range = A number is negative or too large.
java-undone = Taken back. { $events }
java-label-roll = Roll
java-label-undo = Undo
java-label-hint = Hint
