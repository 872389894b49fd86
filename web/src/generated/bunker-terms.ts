// Written by scripts/types from the server's types. Do not edit.
export const TRAITS = ["profession", "health", "skill", "phobia", "baggage", "secret", "bio", "build", "orientation"] as const;
export const DUTIES = ["provisions", "repair", "medicine", "defence", "future"] as const;
export const CHOICES = ["fix", "gather", "defend"] as const;
export const GAUGES = ["supplies", "safety", "morale"] as const;
export const HAUL = {"gather": "supplies", "fix": "safety", "defend": "morale"} as const;
export const TOP_LEVEL = 5 as const;
export const NIGHTS = 3 as const;
