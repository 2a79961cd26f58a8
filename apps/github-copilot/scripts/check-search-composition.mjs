#!/usr/bin/env node
import '#check-search-composition';
