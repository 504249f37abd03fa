terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = ">= 1.87, < 3.0"
    }
  }
}

provider "ibm" {
  region = local.region
}

variable "image_id" {
  description = "The id of the instances' image"
  type        = string
}

variable "ssh_key_ids" {
  description = "The ids of the SSH keys that may log in"
  type        = list(string)
}

resource "ibm_is_vpc" "vpc" {
  name                      = "${local.name}-vpc"
  address_prefix_management = "manual"
}

resource "ibm_is_vpc_address_prefix" "vpc" {
  name = "${local.name}-vpc-prefix"
  vpc  = ibm_is_vpc.vpc.id
  zone = local.zone
  cidr = local.vpc_subnet
}

resource "ibm_is_subnet" "vpc" {
  name            = "${local.name}-vpc-subnet"
  vpc             = ibm_is_vpc.vpc.id
  zone            = local.zone
  ipv4_cidr_block = ibm_is_vpc_address_prefix.vpc.cidr
}

resource "ibm_is_cluster_network" "cluster" {
  name    = local.name
  profile = local.profile
  zone    = local.zone

  vpc {
    id = ibm_is_vpc.vpc.id
  }

  subnet_prefixes {
    cidr = local.space
  }
}

resource "ibm_is_cluster_network_subnet" "cluster" {
  count              = length(local.subnets)
  cluster_network_id = ibm_is_cluster_network.cluster.id
  name               = local.subnets[count.index].name
  ip_version         = "ipv4"
  ipv4_cidr_block    = local.subnets[count.index].cidr
}

resource "ibm_is_instance" "gpu" {
  for_each = local.instances
  name     = each.key
  profile  = local.instance_profile
  image    = var.image_id
  keys     = var.ssh_key_ids
  vpc      = ibm_is_vpc.vpc.id
  zone     = local.zone

  primary_network_interface {
    subnet = ibm_is_subnet.vpc.id

    primary_ip {
      address = each.value.vpc
    }
  }

  dynamic "cluster_network_attachments" {
    for_each = each.value.cluster
    iterator = attachment

    content {
      name = "attachment-${attachment.key + 1}"

      cluster_network_interface {
        name        = "${each.key}-${attachment.key + 1}"
        auto_delete = true

        subnet {
          id = ibm_is_cluster_network_subnet.cluster[attachment.key].cluster_network_subnet_id
        }

        primary_ip {
          address = attachment.value
        }
      }
    }
  }
}
