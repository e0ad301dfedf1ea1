import "../index.ts";
import "./toolweft-page.ts";
