web-serving-already = Spillebord körs redan på { $address }
