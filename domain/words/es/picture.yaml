picture.unreadable: eso no es una imagen JPEG, PNG, GIF ni WebP, o está dañada
picture.too-many-bytes: una imagen puede ocupar como máximo {megabytes} MB
picture.too-many-pixels: una imagen puede tener {millions} millones de píxeles y {side} de lado, y esta mide {width} por {height}
picture.bad-base64: la imagen no es base64 válido
picture.too-many: indica como máximo {count} imágenes a la vez
