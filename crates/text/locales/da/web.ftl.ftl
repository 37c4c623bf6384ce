web-serving-already = Spillebord kører allerede på { $address }
