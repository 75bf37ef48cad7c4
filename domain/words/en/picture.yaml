picture.unreadable: that is not a JPEG, PNG, GIF or WebP picture, or it is damaged
picture.too-many-bytes: a picture may have at most {megabytes} MB
picture.too-many-pixels: a picture may have {millions} million pixels and {side} on a side, and this one is {width} by {height}
picture.bad-base64: the picture is not valid base64
picture.too-many: name at most {count} pictures at once
