export default {
  "horses.tagline": "Tira dos colores y atrapa antes que nadie el caballo que coincide.",
  "horses.credit": "Horses es un juego de Reiner Knizia (Egmont Polska).",

  "horses.variant.even": "Igualar la partida",

  "horses.variant.even.note":
    "A quien va ganando se le suma tiempo, para que los pequeños también puedan ganar.",
};
