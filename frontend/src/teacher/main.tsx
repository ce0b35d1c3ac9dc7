import { QueryClientProvider } from "@tanstack/react-query";
import { Router } from "wouter";
import { mount } from "../ui/mount";
import { App } from "./App";
import { queryClient } from "./shell/queries";

mount(
  <QueryClientProvider client={queryClient}>
    <Router base="/teacher">
      <App />
    </Router>
  </QueryClientProvider>,
);
