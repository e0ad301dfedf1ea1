import type { Order, Refusal } from "../generated/schemas.ts";
import type { Operations } from "../generated/types.ts";
import { newShelves } from "./shelves.ts";
import type { Caller } from "./sign-in.ts";

type Refused<Status> = { status: Status; body: Refusal };

const refuse = <const Status extends number>(status: Status, reason: string): Refused<Status> => ({
  status,
  body: { reason },
});
const noTea = (sku: string): Refused<404> => refuse(404, `There is no tea "${sku}".`);
const noOrder = (id: number): Refused<404> => refuse(404, `There is no order ${id}.`);
const inWrongState = ({ id, state }: Order): Refused<409> => refuse(409, `Order ${id} is ${state}.`);

/** Each operation once, checked against the description by the compiler. HTTP, MCP and workflows all end here. */
export function shopHandlers(): Operations<Caller> {
  let shop = newShelves();
  return {
    getCategories: () => ({ status: 200, body: [...new Set([...shop.products.values()].map((tea) => tea.category))] }),

    getCatalog: () => ({ status: 200, body: [...shop.products.values()].map(({ name }) => name) }),

    listProducts: (_, { category, inStock }) => ({
      status: 200,
      body: [...shop.products.values()].filter(
        (tea) => (!category || tea.category === category) && (!inStock || tea.stock > 0),
      ),
    }),

    getProduct(_, { sku }) {
      const tea = shop.products.get(sku);
      return tea ? { status: 200, body: tea } : noTea(sku);
    },

    restockProduct(_, { sku, body }) {
      const tea = shop.products.get(sku);
      if (!tea) return noTea(sku);
      tea.stock += body.quantity;
      return { status: 200, body: tea };
    },

    uploadProductPhoto(_, { sku, body: { photo, caption } }) {
      const tea = shop.products.get(sku);
      if (!tea) return noTea(sku);
      const bytes = Buffer.from(photo.base64, "base64");
      const mediaType = imageTypeOf(bytes);
      if (!mediaType) return refuse(415, "The photo is neither a PNG nor a JPEG file.");
      shop.photos.set(sku, { bytes, mediaType });
      tea.photo = { bytes: bytes.length, caption };
      return { status: 200, body: tea };
    },

    getProductPhoto(_, { sku }) {
      const photo = shop.photos.get(sku);
      if (!photo) return shop.products.has(sku) ? refuse(404, `"${sku}" has no photo yet.`) : noTea(sku);
      return { status: 200, mediaType: photo.mediaType, body: photo.bytes };
    },

    listOrders: (_, { state, limit }) => ({
      status: 200,
      body: [...shop.orders.values()]
        .filter((order) => !state || order.state === state)
        .reverse()
        .slice(0, limit),
    }),

    createOrder(_, { body: { sku, quantity } }) {
      const tea = shop.products.get(sku);
      if (!tea) return noTea(sku);
      if (tea.stock < quantity) return refuse(409, `The stock of ${tea.name} is ${tea.stock}.`);
      tea.stock -= quantity;
      const id = 1001 + shop.orders.size;
      const order: Order = { id, sku, quantity, totalCents: quantity * tea.priceCents, state: "open" };
      shop.orders.set(id, order);
      return { status: 201, body: order };
    },

    getOrder(_, { orderId }) {
      const order = shop.orders.get(orderId);
      return order ? { status: 200, body: order } : noOrder(orderId);
    },

    cancelOrder(_, { orderId }) {
      const order = shop.orders.get(orderId);
      if (!order) return noOrder(orderId);
      if (order.state !== "open") return inWrongState(order);
      const tea = shop.products.get(order.sku);
      if (tea) tea.stock += order.quantity;
      order.state = "cancelled";
      return { status: 200, body: order };
    },

    payOrder(_, { orderId, body: { card } }) {
      const order = shop.orders.get(orderId);
      if (!order) return noOrder(orderId);
      if (order.state !== "open") return inWrongState(order);
      if (!shop.knownToBank.has(orderId)) {
        shop.knownToBank.add(orderId);
        return { ...refuse(429, "The bank is busy."), headers: { "Retry-After": 1 } };
      }
      if (card === "expired") return refuse(402, "The card has expired.");
      order.state = "paid";
      return { status: 200, body: order };
    },

    shipOrder(_, { orderId }) {
      const order = shop.orders.get(orderId);
      if (!order) return noOrder(orderId);
      if (order.state !== "paid") return inWrongState(order);
      order.state = "shipped";
      order.tracking = `TEA-${orderId}`;
      return { status: 200, body: order };
    },

    resetShop() {
      shop = newShelves();
      return { status: 204 };
    },
  };
}

function imageTypeOf(bytes: Buffer): "image/png" | "image/jpeg" | undefined {
  const start = bytes.toString("hex", 0, 4);
  if (start === "89504e47") return "image/png";
  return start.startsWith("ffd8ff") ? "image/jpeg" : undefined;
}
