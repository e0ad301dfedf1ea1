import type { Order, Product } from "../generated/schemas.ts";

/** All that the shop remembers. */
export interface Shelves {
  products: Map<string, Product>;
  photos: Map<string, { bytes: Uint8Array; mediaType: "image/png" | "image/jpeg" }>;
  orders: Map<number, Order>;
  /** The orders that have met the busy bank. */
  knownToBank: Set<number>;
}

export function newShelves(): Shelves {
  const products: Product[] = [
    { sku: "sencha", name: "Sencha", category: "green", priceCents: 890, stock: 3 },
    { sku: "assam", name: "Assam second flush", category: "black", priceCents: 740, stock: 40 },
    { sku: "tieguanyin", name: "Tieguanyin", category: "oolong", priceCents: 1350, stock: 0 },
    { sku: "rooibos", name: "Rooibos", category: "herbal", priceCents: 520, stock: 25 },
  ];
  return {
    products: new Map(products.map((product) => [product.sku, product])),
    photos: new Map(),
    orders: new Map(),
    knownToBank: new Set(),
  };
}
