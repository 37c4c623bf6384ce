web-serving-already = Spillebord is running already, at { $address }
