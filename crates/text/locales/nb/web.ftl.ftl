web-serving-already = Spillebord kjører allerede på { $address }
