picture.unreadable: das ist kein JPEG-, PNG-, GIF- oder WebP-Bild, oder es ist beschädigt
picture.too-many-bytes: ein Bild darf höchstens {megabytes} MB groß sein
picture.too-many-pixels: ein Bild darf {millions} Millionen Pixel haben und {side} pro Seite, aber dieses hat {width} mal {height}
picture.bad-base64: das Bild ist kein gültiges Base64
picture.too-many: nenne höchstens {count} Bilder auf einmal
