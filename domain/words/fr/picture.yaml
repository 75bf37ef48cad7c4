picture.unreadable: ce n’est pas une image JPEG, PNG, GIF ou WebP, ou elle est abîmée
picture.too-many-bytes: une image peut faire au plus {megabytes} Mo
picture.too-many-pixels: une image peut avoir {millions} millions de pixels et {side} de côté, et celle-ci fait {width} sur {height}
picture.bad-base64: l’image n’est pas en base64 valide
picture.too-many: indique au plus {count} images à la fois
