//! The patterns, a file for each family. Each file explains its idea on a worked case, and then
//! searches for it.

mod aligned;
mod almost_locked;
mod alternating;
mod bug;
mod cages;
mod colouring;
mod constraints;
mod deadly;
mod finned_fish;
mod fish;
mod hidden_rectangle;
mod house_sums;
mod intersections;
mod large_wings;
mod link_graph;
mod narrowing;
mod premises;
mod sets;
mod singles;
mod strong_links;
mod sue_de_coq;
mod twins;
mod unique_loops;
mod wings;
